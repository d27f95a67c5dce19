panels-name = Foto { $letter }
panels-overlay = Logo oder Schrift
panels-as-one = Das ganze Bild wurde auf Wunsch als ein Foto geprüft.
panels-cropped = { $by_hand ->
    [yes] { $count ->
        [one] Der Ausschnitt wurde von Hand gewählt, und nur dieser Teil des Bildes wurde geprüft.
       *[other] { $count } Fotos wurden von Hand ausgeschnitten und einzeln geprüft.
    }
   *[no] { $count ->
        [one] Dieses Bild enthält ein Foto, wie bei einem Screenshot oder Meme. Geprüft wurde nur das Foto, nicht der Text oder anderes ringsum. Eine solche Fassung ist oft skaliert, sodass eine Bearbeitung weniger auffällt als in der Datei des Fotos selbst.
       *[other] Dieses Bild enthält { $count } Fotos, die einzeln geprüft wurden. Nichts hier besagt, dass sie am selben Ort oder zur selben Zeit entstanden.
    }
}
panels-unassessed = { $count ->
    [one] Eines davon ist zu klein, zu leer oder vor allem Text und bleibt in der Antwort außen vor.
   *[other] { $count } davon sind zu klein, zu leer oder vor allem Text und bleiben in der Antwort außen vor.
}
panels-overlays = Was wie ein Logo oder eine Schrift über dem Foto aussieht, ist kein Befund, und was darunter liegt, wurde nicht geprüft.

panels-result-inconsistent = Ein Bereich ist markiert
panels-result-nothing_found = Kein Bereich ist markiert
panels-result-cannot_assess = Zu schlecht zum Auswerten
panels-place = { $name } { $box }: { $result }.
panels-overlay-place = { panels-overlay } { $box }.
