app-tab-title = { $page } · SpliceCheck
app-menu = Menu
app-methods = Méthodes
app-methods-about = Ces pages montrent comment des méthodes publiées voient votre photo. C’est l’analyse principale, dans « { app-page-home } », qui donne la réponse.
app-page-home = Analyser une photo
app-page-two-copies = Comparer deux copies
app-page-triage = Trier des photos
app-page-workshop = S’exercer
app-page-compare = Comparer deux modèles
app-page-box = Tester une zone encadrée
app-page-classifier = Classer la photo entière
app-help = Aide
app-help-text =
    {"**"}Quelle copie ?** La plus grande et la moins modifiée que vous puissiez obtenir. Enregistrez l’image comme fichier : une capture d’écran ou une messagerie efface les indices.

    {"**"}Une zone est marquée.** C’est une piste à suivre. Regardez de près, et demandez l’original.

    {"**"}Rien n’est trouvé.** Cela ne met rien hors de cause. Continuez à vérifier la source, la date et le lieu.

    {"**"}Vous avez une copie antérieure.** « { app-page-two-copies } » montre ce qui a changé. C’est le test le plus sûr.

    {"**"}Regarder de près.** Pincez l’image, ou cliquez dessus et utilisez la molette. Au clavier, + et − zooment, les flèches déplacent et 0 affiche tout.
app-privacy = Votre photo reste dans la mémoire de l’ordinateur qui exécute SpliceCheck, jusqu’à ce que vous la fermiez ou environ { $minutes } minutes après votre départ. Elle n’est jamais enregistrée ni envoyée ailleurs.
app-erase = Tout effacer
app-erase-about = Effacer maintenant la photo, les notes, la liste de tri, l’exercice et le modèle de cet onglet. C’est irréversible.
app-erased = Tout le travail de cet onglet est effacé.
app-first-photo = Déposez une photo : votre copie la plus grande et la moins modifiée
app-formats = JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP ou GIF. Vous pouvez aussi en coller une, ou la déposer n’importe où, sur toute page.
app-try-example = Ou essayez un exemple
app-examples = Exemples
app-credits = Crédits photo
app-photo = { $name } · { $width }×{ $height } px
app-back-to-list = Retour à la liste
app-another-photo = Ouvrir une autre photo
app-close = Fermer
app-close-help = Efface aussitôt cette photo et ses résultats. Vos notes restent jusqu’à ce que vous les supprimiez. Une liste de tri garde sa propre copie jusqu’à ce que vous la vidiez.
app-replaced = Cette photo a remplacé « { $name } ».
app-replaced-undo = Annuler
app-replaced-erase = Effacer l’ancienne
app-elsewhere = Votre travail est ouvert dans un autre onglet. Continuez là-bas, transférez-le ici ou repartez de zéro.
app-move-here = Transférer ici
app-expired = Votre travail précédent a expiré : veuillez rouvrir vos fichiers. Le travail est conservé { $minutes } minutes après votre départ, sauf si SpliceCheck redémarre ou manque de place.
app-progress = { $job }… { $seconds } s
app-queue-place = En attente de votre tour : vous êtes numéro { $place } dans la file.
app-queue-full = Le serveur est saturé. Votre travail est conservé, et reprendra dès qu’il y aura de la place.
app-opening = Ouverture de la photo
app-opening-again = Réouverture de la photo
app-opening-other = Ouverture de l’autre copie
app-finding-thumbnails = Recherche de vignettes
app-languages = Langues
