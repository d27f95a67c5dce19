blind-title = Modelle vergleichen
blind-lead = Sehen Sie, wo sich laut zwei veröffentlichten Modellen das feine Muster eines Fotos ändert.
blind-fitting = Beide Modelle werden angepasst
blind-chart = { $title }: die Karte über dem Foto
blind-numbers = Die Nummern stehen über den Bereichen der Hauptprüfung.
blind-opacity = Deckkraft der Karte
blind-threshold = Schwelle für { $model }: niedriger umrandet mehr
blind-reset = Zurücksetzen
blind-box = Größten Bereich einrahmen
blind-details = Details

blind-tool-zoom2d = Zoom
blind-tool-pan2d = Verschieben
blind-tool-zoomIn2d = Vergrößern
blind-tool-zoomOut2d = Verkleinern
blind-tool-resetScale2d = Achsen zurücksetzen
