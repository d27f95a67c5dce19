maps-title-check = Alle Anzeichen zusammen
maps-title-clones = Wiederholte Details
maps-title-difference = Was abweicht
maps-title-gu = Modell für kleine Eingriffe (GU)
maps-title-gg = Modell für große Eingriffe (GG)
maps-title-box = Ihr Rahmen, nach Rauschmuster
maps-title-box_trace = Ihr Rahmen, nach Kameraspur
maps-title-other = Markierte Bereiche

maps-meaning-check = Die Karte, aus der sich eingefügte Bereiche ergeben.
maps-meaning-clones = Stellen, die einem anderen Teil des Fotos genauer gleichen, als es bloß ähnliche Dinge gewöhnlich tun.

maps-low = { $method ->
    [clones] kein Zwilling
   *[other] wie der Rest
}
maps-high = { $method ->
    [clones] hat Zwilling
   *[other] anders als der Rest
}
maps-caveat = Ein Hinweis zum Nachgehen, kein Beweis: Auch unbearbeitete Fotos können auffällige Stellen zeigen.

maps-legend-title = SpliceCheck: { $title }
maps-legend-end = { $meaning } ({ NUMBER($value, maximumSignificantDigits: 3) })
maps-legend-unassessed = nicht ausgewertet: { $share }
maps-legend-one-cue = Eine Karte allein gibt keine Antwort, daher ist kein Bereich umrandet.
maps-legend-not-outlined = Auf dieser Karte sind Bereiche nicht umrandet.
maps-legend-outlined = { $is_default ->
    [yes] Umrandet: Bereiche über der Standardschwelle.
   *[no] Umrandet: Bereiche über der Schwelle { NUMBER($threshold, maximumSignificantDigits: 3) } (Standard: { NUMBER($default, maximumSignificantDigits: 3) }).
}
maps-legend-none = { $is_default ->
    [yes] Kein Bereich über der Standardschwelle.
   *[no] Kein Bereich über der Schwelle { NUMBER($threshold, maximumSignificantDigits: 3) } (Standard: { NUMBER($default, maximumSignificantDigits: 3) }).
}
