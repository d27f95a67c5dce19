check-band-lossless = images qui ne montrent aucune compression
check-band-high = copies enregistrées en haute qualité
check-band-medium = copies légèrement compressées
check-band-low = copies fortement compressées
check-band-other = copies passées par un format web compact ou ayant perdu la plupart de leurs couleurs
check-band-rescaled = photos contenues dans des captures d’écran et des mosaïques
check-band-small = copies de petite taille
check-band-video = images de vidéo
check-grade-good = bonnes copies
check-grade-worn = copies petites, compressées ou autrement dégradées
check-cue-camera_trace-title = Trace de l’appareil
check-cue-camera_trace-meaning = Là où le motif fin laissé par l’appareil diffère du reste.
check-cue-camera_trace-low = comme le reste
check-cue-camera_trace-high = différent du reste
check-cue-jpeg_history-title = Historique JPEG
check-cue-jpeg_history-meaning = Là où les traces d’un enregistrement JPEG antérieur diffèrent du reste.
check-cue-jpeg_history-low = comme le reste
check-cue-jpeg_history-high = différent du reste
check-cue-scene-title = Accord avec la scène
check-cue-scene-meaning = Les parties dont la lumière, la netteté et le contour ne vont pas avec le reste, et si l’ensemble a l’air d’un montage. De vrais objets peuvent aussi détonner : cet indice compte donc avec les autres.
check-cue-scene-low = s’accorde
check-cue-scene-high = détonne
check-too-small = Cette image est trop petite pour être évaluée ({ $width }×{ $height } pixels ; il en faut au moins { $needed } par côté). Cherchez une copie plus grande, idéalement le fichier original.
check-too-compressed = Cette copie est si compressée (qualité JPEG d’environ { $quality }) que même ses contours sont perdus. Cherchez une meilleure copie, idéalement le fichier original.
check-blank = Cette image est vide, ou presque entièrement noire, surexposée, transparente ou unie : elle n’a donc aucun grain d’appareil à analyser. Vérifiez que c’est le bon fichier, ou cherchez la photo originale.
check-mostly-blank = Cette image n’offre de quoi comparer que sur { $share } de sa surface ; le reste est noir, surexposé, transparent ou uni. Cherchez la photo originale.
check-all-covered = Cette image ne montre que des logos ou du texte. Cherchez la photo originale.
check-document = Cette image est surtout du texte, comme un document ou la capture d’un message. Des mots ou des chiffres modifiés ne se verraient pas dans ses pixels. Si elle contient une photo, corrigez le recadrage pour ne vérifier que celle-ci.
check-panels-unassessed = { $count ->
    [one] Seule compte la photo contenue dans ce fichier : ce qui suit porte donc sur cette partie. { $obstacle }
   *[other] Aucune photo de ce fichier ne peut être évaluée. Ce qui suit porte sur la plus grande. { $obstacle }
}
check-other-traits = { $file } a été ajusté sur d’autres caractéristiques. Lancez training.run.
check-other-release = { $file } vient d’une autre version. Réinstallez SpliceCheck.
check-no-rates = Les taux mesurés de l’analyse sont introuvables. Réinstallez SpliceCheck.
