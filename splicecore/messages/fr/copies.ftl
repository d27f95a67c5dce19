copies-this = Cette copie
copies-other = L’autre copie
copies-too-plain = { $which ->
        [first] La première image est trop petite ou trop uniforme pour être rapprochée d’une autre.
       *[second] La seconde image est trop petite ou trop uniforme pour être rapprochée d’une autre.
    } Cherchez une copie plus grande, ou qui en montre davantage.
copies-changed = { $count ->
    [one] Les deux copies diffèrent dans une zone.
   *[other] Les deux copies diffèrent dans { $count } zones.
}
copies-unchanged = Aucune différence trouvée dans la partie commune aux deux copies.
copies-unrelated = Ce n’est pas la même image : aucune correspondance n’a pu être trouvée.
copies-shared-frame = Ce n’est pas la même image : les photos diffèrent, seul l’habillage est commun.
copies-second-shot = Probablement une seconde prise de vue de la même scène, et non une copie.
copies-means-edit = Le reste coïncide exactement : l’appareil n’a donc pas bougé. Cela oriente vers une modification, ou vers l’ajout d’un logo ou d’une légende. SpliceCheck ne peut pas distinguer ce cas de deux vues d’un appareil fixe, entre lesquelles quelque chose a bougé.
copies-means-mostly-changed = L’essentiel de la partie commune diffère. Une partie de l’une a peut-être été placée dans une autre scène, ou ce sont deux prises de vue qui ont un élément en commun. SpliceCheck ne peut pas trancher.
copies-means-perspective = La perspective diffère. C’est peut-être une seconde prise de vue, ou la photo d’un tirage ou d’un écran. SpliceCheck ne peut pas dire si les différences sont des modifications.
copies-means-unchanged = Les deux peuvent venir d’une image déjà modifiée. Les changements de tonalité ou de couleur sur toute l’image ne comptent pas, et un changement très léger ou minuscule peut passer inaperçu.
copies-means-unrelated = Un petit morceau de l’une a tout de même pu servir dans l’autre, ou elles montrent peut-être une même scène depuis des points éloignés. Comparez à l’œil.
copies-means-shared-frame = La page, le logo ou le texte coïncide dans les deux. Ce sont peut-être deux publications ou deux instants d’une même émission, ou bien une photo a pu être remplacée par l’autre. SpliceCheck ne peut pas trancher.
copies-means-shifted = Partout dans l’image, les éléments se sont un peu décalés les uns par rapport aux autres, comme lorsque l’appareil ou le sujet bouge. Des différences sont attendues : aucune n’est donc entourée.
copies-means-bent = Une image tordue ou déformée dans un logiciel de retouche a aussi cet aspect. Comparez à l’œil.
copies-very-small = Une copie est très petite : seuls de grands changements peuvent se voir.
copies-no-original = Cela ne dit pas quelle copie est l’original.
copies-beside-the-check = L’analyse d’une photo seule n’a aucune autre copie sur laquelle s’appuyer, et manque souvent ce qui se voit ici.
copies-next-step = Cherchez où et quand chaque copie est apparue en premier, et demandez le fichier original à la source.
copies-same-size = Les deux copies montrent les choses à peu près à la même taille.
copies-this-larger = Cette copie est plus grande : les choses y sont { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } fois plus larges.
copies-other-larger = L’autre copie est plus grande : les choses y sont { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } fois plus larges.
copies-compression-unknown = Les fichiers n’indiquent pas lequel est le moins compressé.
copies-same-compression = Les deux ont à peu près la même compression au dernier enregistrement.
copies-this-finer = Cette copie a été moins compressée à son dernier enregistrement.
copies-other-finer = L’autre copie a été moins compressée à son dernier enregistrement.
copies-this-lacks = Il manque à cette copie { $share } de ce que montre l’autre.
copies-other-lacks = Il manque à l’autre copie { $share } de ce que montre celle-ci.
copies-mirrored = Une copie est l’image miroir de l’autre.
copies-turned = Une copie est tournée de { $degrees }° par rapport à l’autre.
copies-size = { $width }×{ $height } pixels
copies-jpeg = { copies-size }, qualité JPEG d’environ { $quality }
copies-lossy = { copies-size }, { $format }, avec perte
copies-lossless = { copies-size }, { $format }, sans perte
copies-place = { $cell ->
    [top-left] en haut à gauche
    [top-centre] en haut
    [top-right] en haut à droite
    [middle-left] à gauche
    [middle-centre] au centre
    [middle-right] à droite
    [bottom-left] en bas à gauche
    [bottom-centre] en bas
    [bottom-right] en bas à droite
   *[across] à travers l’image
}
copies-best-changed = { $count ->
    [one] Diffère de la meilleure copie { $place }.
   *[other] Diffère de la meilleure copie dans { $count } zones, la plus grande { $place }.
}
copies-best-unchanged = Aucune différence trouvée avec la meilleure copie.
copies-best-unrelated = Elle n’a pas pu être alignée sur la meilleure copie.
copies-best-second-shot = Probablement une seconde prise de vue de la scène.
copies-legend = Entouré : les copies diffèrent. Hachuré : visible sur une seule copie.
copies-thumbnail-left-out = Les images sont omises : une vignette peut montrer ce qu’un recadrage a retiré.
copies-second-shot-legend = Hachuré : visible sur une seule prise de vue.
copies-picture-title = SpliceCheck : { $title }
copies-report-title = Comparaison avec une autre copie
copies-report-name = Son nom
copies-report-hash = Son SHA-256
copies-report-difference = Différence
copies-report-corner = Gauche, haut (pixels de cette copie)
copies-page-title = Comparer deux copies
copies-page-lead = Voyez ce qui a changé. Ouvrez la copie dont vous doutez, puis ajoutez-en une autre, antérieure par exemple.
copies-drop = Déposez l’autre copie
copies-drop-hint = Elle peut être recadrée, redimensionnée, tournée, en miroir, d’une autre tonalité ou dans une capture d’écran.
copies-drop-another = Comparer à une autre copie
copies-remove = Retirer l’autre copie
copies-search = Chercher une copie antérieure
copies-comparing = Comparaison des copies
copies-make-report = Créer un rapport avec cette comparaison
copies-region = **Zone { $number }**, { $place } : { $share } de la photo
copies-files = Les deux fichiers
copies-file = { $title } : { $name }
copies-other-note = L’autre copie : { $note }
