story-tag = Hinweis, kein Beweis
story-credit = Automatisch geprüft mit SpliceCheck
story-headline = { $answer }. { $says }
story-open-headline = Kein Fazit. { $says }
story-quoted = Eine automatische Prüfung mit SpliceCheck meldete: „{ $says }“
story-twins-key = { $has_pasted ->
    [yes] Mit einer Linie verbundene Stellen gleichen sich; weiß umrandet ist, was eingefügt worden sein könnte.
   *[no] Mit einer Linie verbundene Stellen gleichen sich.
}
story-false-alarms = { $alarms ->
    [0] In Tests an ähnlichen Fassungen markierte die Prüfung auch weniger als 1 von 100 unbearbeiteten Fotos.
   *[other] In Tests an ähnlichen Fassungen markierte die Prüfung auch etwa { $alarms } von 100 unbearbeiteten Fotos.
}
story-lead = { $alarms ->
    [0] Das ist ein Hinweis, kein Beweis: In Tests an ähnlichen Fassungen markierte die Prüfung auch weniger als 1 von 100 unbearbeiteten Fotos, und sie kann nicht sagen, wer ein Bild verändert hat oder warum.
   *[other] Das ist ein Hinweis, kein Beweis: In Tests an ähnlichen Fassungen markierte die Prüfung auch etwa { $alarms } von 100 unbearbeiteten Fotos, und sie kann nicht sagen, wer ein Bild verändert hat oder warum.
}

story-check-title = Die Prüfung der Pixel
story-headline-nothing_found = Kein Fazit: nichts gefunden, nichts ausgeschlossen
story-found-nothing_found = Eine automatische Prüfung mit SpliceCheck markierte nichts in den Teilen dieses Bildes, die sie auswerten konnte.
story-worth-nothing_found = Das schließt Bearbeitung, KI oder eine falsche Bildunterschrift nicht aus: In Fassungen wie dieser kann die Prüfung etwa { $missed } von 10 Fotos mit eingefügtem Teil übersehen.
story-headline-cannot_tell = Kein Fazit: Die Prüfung erlaubt keine Aussage
story-found-cannot_tell = Eine automatische Prüfung mit SpliceCheck konnte nicht sagen, ob dieses Bild bearbeitet wurde.
story-worth-cannot_tell = Sie markierte nichts, übersieht in Fassungen wie dieser aber die meisten Bearbeitungen. Das spricht also weder dafür noch dagegen.
story-headline-cannot_assess = Kein Fazit: Diese Fassung ist nicht auswertbar
story-found-cannot_assess = Eine automatische Prüfung mit SpliceCheck konnte diese Fassung des Bildes nicht auswerten, weil sie zu wenige Spuren enthält.
story-worth-cannot_assess = Das spricht weder für noch gegen eine Bearbeitung des Bildes.
