brief-says-nothing_found = Kein Teil des Fotos fällt auf.
brief-says-cannot_tell = Diese Fassung hat zu wenige Spuren.
brief-says-cannot_assess = Diese Fassung ist zum Prüfen zu klein, zu komprimiert oder zu leer.
brief-says-document = Das ist vor allem Text. Geänderte Wörter wären nicht zu erkennen: Fragen Sie beim Verfasser nach.

brief-lead = { $alarms ->
    [0] Ein Hinweis, kein Beweis: Das trifft auch weniger als 1 von 100 unbearbeiteten Fotos.
   *[other] Ein Hinweis, kein Beweis: Das trifft auch etwa { $alarms } von 100 unbearbeiteten Fotos.
}
brief-not-proof = Ein Hinweis, kein Beweis.
brief-worth-nothing_found = Keine Entwarnung: Wir finden etwa { $tenths } von 10 eingefügten Teilen.
brief-worth-cannot_tell = Keine Entwarnung: Die meisten Eingriffe blieben unbemerkt.
brief-misses-ai = Die meisten KI-Eingriffe übersehen wir.
brief-no-word = Das spricht weder dafür noch dagegen.
brief-also = { $more ->
    [0] Außerdem: { $title }.
   *[other] Außerdem: { $title } (+{ $more }).
}

brief-byline = Laut Datei: { $facts }
brief-date = { DATETIME($date, dateStyle: "long") }

brief-next-earlier = Weiter: frühere Fassung suchen
brief-next-better = Weiter: bessere Fassung suchen
brief-next-compare = Weiter: Fassungen vergleichen
