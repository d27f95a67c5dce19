command-about = Montre si une image porte des signes de retouche ou d’IA, et où. Sans commande, ouvre l’application.
command-commands = commandes
command-host = adresse d’écoute (par défaut : cet ordinateur seulement ; 0.0.0.0 dessert toute une salle)
command-port = par défaut : le premier libre à partir de 8501
command-base-url-path = préfixe d’URL, derrière un proxy inverse
command-appendix = ajouter au rapport toutes les cartes et l’avis du classifieur
command-train = entraîner le classifieur sur vos propres photos
command-analyze = analyser des fichiers et des répertoires sans l’application
command-analyze-about = Analyse des photos, et des répertoires avec tous leurs sous-répertoires.
command-analyze-paths = une photo, une vidéo, un document, un répertoire ou *.jpg
command-analyze-method = check (par défaut) donne un verdict ; gu, gg et box donnent l’une des cartes de Splicebuster
command-analyze-box = la zone à tester, en pixels de l’image redressée
command-analyze-json = afficher un objet JSON par ligne, un par image
command-analyze-csv = écrire un tableau avec une ligne par image
command-analyze-maps = écrire la carte et le masque de chaque photo en PNG
command-analyze-reports = écrire un rapport HTML pour chaque photo
command-analyze-location = inclure le lieu, les noms et les légendes dans les rapports
command-analyze-thumbnails = laisser les rapports montrer les vignettes du fichier
command-analyze-jobs = photos traitées à la fois (par défaut : une par cœur)
command-analyze-exit-codes =
    codes de sortie :
      0    tous les fichiers ont été analysés, quel que soit le verdict
      1    l’exécution est terminée, mais un fichier est en erreur
      2    usage incorrect, ou aucune photo trouvée ; rien n’a été écrit
      3    arrêt prématuré : écriture impossible, ou processus à court de mémoire
      130  interruption
    Après 3 et 130, les lignes et les fichiers terminés sont conservés.
command-compare = montrer ce qui a changé entre deux copies d’une image
command-compare-about = Aligne deux copies d’une image, et indique où elles diffèrent.
command-compare-photo = la copie dont les pixels servent à situer les zones
command-compare-other = une autre copie
command-compare-json = afficher un objet JSON
command-compare-report = écrire le rapport HTML de A, avec la comparaison
command-compare-exit-codes = Le code de sortie est 0 quel que soit le verdict, et 1 si un fichier ne peut pas être comparé.
command-options-before-train = train n’accepte aucune option placée avant lui
command-box-and-method = --method box et --box L,T,W,H vont ensemble
command-not-a-box = « { $text } » n’est pas une suite de quatre entiers : gauche,haut,largeur,hauteur, comme 120,80,300,200
command-empty-box = la largeur et la hauteur doivent être supérieures à zéro
command-not-a-count = « { $text } » n’est pas un entier supérieur ou égal à 1
command-not-a-port = « { $text } » n’est pas un port compris entre 1 et 65535
command-no-photos = aucune photo trouvée à cet endroit
command-output-is-input = { $path } est un fichier d’entrée et serait écrasé. Écrivez ailleurs
command-not-a-table = --csv désigne { $path }, qui n’est pas le tableau d’une exécution précédente. Donnez un nouveau nom, comme results.csv
command-not-a-report = --report désigne { $path }, qui n’est pas un rapport précédent. Donnez un nouveau nom, comme report.html
command-interrupted = splicecheck : interrompu. Ce qui était terminé a été conservé.
command-stopped = splicecheck : { $cause }. Ce qui était terminé a été conservé.
command-cannot-write = impossible d’écrire dans { $path } : { $cause }
command-standard-output = la sortie standard
command-table-in-use = une autre exécution y écrit. Donnez un autre nom à --csv
command-worker-lost = le système a arrêté un processus, très probablement faute de mémoire. Essayez --jobs 1
command-about-file = { $file } : { $cause }
command-unit = photo
command-passed-over = { $count ->
    [one] { $count } fichier d’un autre type a été ignoré.
   *[other] { $count } fichiers d’autres types ont été ignorés.
}
command-table-kept = Aucune photo n’a été trouvée : le tableau précédent { $path } reste donc tel quel.
command-error = { $file } : erreur : { $cause }
command-verdict = { $verdict ->
    [changed] changée
    [unchanged] inchangée
   *[unrelated] sans rapport
}
command-region = zone { $number } : { $left },{ $top },{ $width },{ $height }
command-copy-of = Montre la même image que { $file }
command-copy = { $title } : { $file }, { $about }
command-total = { $kind } : { $count }
command-total-analysed = analysés
command-total-errors = erreur
command-total-declared = déclarés { $kind }
command-total-copies = copies d’un fichier précédent
command-language = la langue des phrases et des rapports, avec toute commande
command-public-url = l’adresse qu’ouvrent les visiteurs, derrière un proxy ou chez un hébergeur
command-not-a-url = '{ $text }' n’est pas une adresse telle que https://tools.example.org/splicecheck
command-short-password = { $name } est trop court. Le nombre minimal de caractères est { $least }
