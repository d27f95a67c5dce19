report-title = Rapport SpliceCheck
report-made = { DATETIME($time, dateStyle: "long", timeStyle: "short") } UTC
report-claim = L’affirmation
report-source = L’adresse de la source
report-notes = Notes
report-in-full = (texte complet sous Détails)
report-picture = { $is_marked ->
    [yes] La photo, avec ses zones numérotées
   *[no] La photo
}
report-outlined = Entouré
report-worth = Ce que cela vaut
report-next-step = Étape suivante
report-also = Aussi
report-details = Détails
report-rates = À quelle fréquence l’analyse voit juste
report-region = Zone
report-corner = Gauche, haut (pixels)
report-size = Largeur × hauteur
report-share = Part de la photo
report-why = Pourquoi elle est marquée
report-panels = Ce qui a été analysé
report-part = Partie de l’image
report-result = Résultat
report-not-checked = Non analysé
report-box = Le cadre testé
report-box-place = Gauche { $left }, haut { $top }, { $width } × { $height } pixels.
report-facts = Infos du fichier
report-name = Nom du fichier :
report-thumbnail = La vignette intégrée au fichier.
report-limits = Limites
report-limits-text = Une zone marquée a été traitée autrement que le reste, ou en répète une autre. Un collage a cet effet, et une retouche, un flou, un ajout de texte ou le mode portrait d’un téléphone peuvent l’avoir aussi. Aucun résultat ici ne dit qui a changé une photo ni pourquoi. Les taux d’erreur ont été mesurés sur des photos de test, et peuvent différer pour d’autres types de photos.
report-versions = Versions
report-version = Version { $version }, format de rapport { $format }
report-models = Modèles (SHA-256)
report-libraries = Bibliothèques
