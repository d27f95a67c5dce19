check-band-lossless = Bilder ohne erkennbare Kompression
check-band-high = hochwertig gespeicherte Fassungen
check-band-medium = leicht komprimierte Fassungen
check-band-low = stark komprimierte Fassungen
check-band-other = Fassungen, die ein kompaktes Webformat durchlaufen oder die meisten Farben verloren haben
check-band-rescaled = Fotos in Screenshots und Collagen
check-band-small = kleine Fassungen
check-band-video = Einzelbilder aus Videos

check-grade-good = gute Fassungen
check-grade-worn = kleine, komprimierte oder anders beeinträchtigte Fassungen

check-cue-camera_trace-title = Kameraspur
check-cue-camera_trace-meaning = Wo das feine Muster, das die Kamera hinterlässt, vom Rest abweicht.
check-cue-camera_trace-low = wie der Rest
check-cue-camera_trace-high = anders als der Rest
check-cue-jpeg_history-title = JPEG-Verlauf
check-cue-jpeg_history-meaning = Wo die Spuren einer früheren JPEG-Speicherung vom Rest abweichen.
check-cue-jpeg_history-low = wie der Rest
check-cue-jpeg_history-high = anders als der Rest
check-cue-scene-title = Stimmigkeit der Szene
check-cue-scene-meaning = Teile, deren Licht, Schärfe und Umriss nicht zum Rest passen, und ob das Ganze wie eine Montage aussieht. Auch Wirkliches kann fehl am Platz wirken, deshalb zählt dies zusammen mit den anderen Merkmalen.
check-cue-scene-low = passt
check-cue-scene-high = passt nicht

check-too-small = Dieses Bild ist zum Auswerten zu klein ({ $width }×{ $height } Pixel; jede Seite braucht mindestens { $needed }). Suchen Sie eine größere Fassung, am besten die Originaldatei.
check-too-compressed = Diese Fassung ist so stark komprimiert (JPEG-Qualität etwa { $quality }), dass selbst ihre Konturen verloren sind. Suchen Sie eine bessere Fassung, am besten die Originaldatei.
check-blank = Dieses Bild ist leer oder fast ganz schwarz, überbelichtet, transparent oder einfarbig und hat daher kein auswertbares Kamerarauschen. Prüfen Sie, ob es die richtige Datei ist, oder suchen Sie das Originalfoto.
check-mostly-blank = Nur auf { $share } dieses Bildes gibt es etwas zu vergleichen; der Rest ist schwarz, überbelichtet, transparent oder einfarbig. Suchen Sie das Originalfoto.
check-all-covered = Dieses Bild zeigt nichts als Logos oder Schrift. Suchen Sie das Originalfoto.
check-document = Dieses Bild besteht vor allem aus Text, wie ein Dokument oder der Screenshot einer Nachricht. Geänderte Wörter oder Zahlen wären an den Pixeln nicht zu erkennen. Enthält es ein Foto, korrigieren Sie den Ausschnitt, um nur dieses zu prüfen.
check-panels-unassessed = { $count ->
    [one] Es zählt nur das Foto innerhalb dieser Datei, das Folgende gilt also für diesen Teil. { $obstacle }
   *[other] Kein Foto in dieser Datei ist auswertbar. Das Folgende gilt für das größte. { $obstacle }
}

check-other-traits = { $file } wurde mit anderen Merkmalen trainiert. Führen Sie training.run aus.
check-other-release = { $file } stammt aus einer anderen Version. Installieren Sie SpliceCheck neu.
check-no-rates = Die gemessenen Quoten der Prüfung fehlen. Installieren Sie SpliceCheck neu.
