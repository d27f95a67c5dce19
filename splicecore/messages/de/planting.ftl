planting-would-show = Ein eingefügter Teil in diesen Größen fiele hier wahrscheinlich auf.
planting-might-show = Ein eingefügter Teil könnte hier auffallen oder auch nicht, „Nichts gefunden“ sagt also wenig.
planting-would-not-show = Ein eingefügter Teil fiele hier wahrscheinlich nicht auf, „Nichts gefunden“ sagt also fast nichts.
planting-cannot-assess = Die Prüfung kann diese Datei nicht auswerten, darin fiele also kein eingefügter Teil auf. Suchen Sie eine bessere Fassung.

planting-running = Teststücke werden eingefügt
planting-count = Die Prüfung fand { $found } von { $total } Teststücken, die wir in Kopien dieses Fotos eingefügt haben.
planting-picture = Die Stellen der Teststücke
planting-caption = Wo die Teststücke saßen, jeweils einzeln. Diese Rahmen sind keine Befunde.
planting-patch = Teststück
planting-size = Größe
planting-result = Ergebnis
planting-found = Gefunden
planting-missed = Übersehen
planting-method = Jedes Teststück blendet Details aus einem anderen Foto ein. Die ganze Kopie durchläuft dann jede Speicherung, die diese Datei erkennen lässt, und wird genauso geprüft. Geübte Fälscher können es besser als diese Teststücke, und späteres Verkleinern eines Fotos verbirgt noch mehr.
