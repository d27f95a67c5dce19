answer-label-signs_of_ai = Anzeichen für KI
answer-label-signs_of_editing = Anzeichen für Bearbeitung
answer-label-nothing_found = Nichts gefunden
answer-label-cannot_tell = Keine Aussage
answer-label-cannot_assess = Nicht auswertbar

answer-says-nothing_found = Kein Bereich hebt sich vom Rest des Fotos ab.
answer-says-cannot_tell = Kein Bereich fällt auf, doch in einer Fassung wie dieser findet die Prüfung eine Bearbeitung nur selten.

answer-worth-nothing_found = Das ist keine Entwarnung für das Foto.
answer-worth-cannot_tell = Das ist keine Entwarnung für das Foto.
answer-worth-cannot_assess = Das spricht weder für noch gegen eine Bearbeitung des Bildes.

answer-next-signs_of_ai = Finden Sie heraus, wo das Bild zuerst erschien, und bitten Sie die Quelle um die Originaldatei.
answer-next-signs_of_editing = Suchen Sie eine frühere Fassung, und bitten Sie die Quelle um die Originaldatei.
answer-next-nothing_found = Suchen Sie per Bilder-Rückwärtssuche eine frühere Fassung, und prüfen Sie weiter Quelle, Datum und Ort.
answer-next-cannot_tell = Suchen Sie per Bilder-Rückwärtssuche eine frühere oder größere Fassung, oder bitten Sie die Quelle um die Datei aus der Kamera, als Dokument gesendet.
answer-next-cannot_assess = { answer-next-cannot_tell }
answer-next-document = Lassen Sie sich den Wortlaut vom angeblichen Verfasser bestätigen, oder suchen Sie den ursprünglichen Beitrag oder eine archivierte Fassung. Wenn Sie ein zweites Bild davon erhalten, vergleichen Sie die beiden Fassungen.
answer-next-phone = Telefone speichern ihre Fotos in diesem Format, eine bessere Fassung ist also unwahrscheinlich. Bitten Sie die Quelle um die Aufnahmen kurz davor und danach, und prüfen Sie weiter Datum und Ort.

answer-finds = Rechnen Sie bei Fassungen wie dieser damit, dass die Prüfung { $shares } findet.
answer-share-of = { $tenths ->
    [0] weniger als 1 von 10 { $fakes }
   *[other] etwa { $tenths } von 10 { $fakes }
}
answer-false-alarms = { $alarms ->
    [0] Die Prüfung markiert weniger als 1 von 100 unbearbeiteten Fotos zu Unrecht.
   *[other] Die Prüfung markiert etwa { $alarms } von 100 unbearbeiteten Fotos zu Unrecht.
}
answer-blind-generated = SpliceCheck erkennt KI-erzeugte Bilder nicht, außer die Datei ist gekennzeichnet.
answer-blind-ai_edited = SpliceCheck erkennt Bearbeitungen mit KI nicht.
answer-rare-generated = SpliceCheck übersieht die meisten KI-erzeugten Bilder, außer die Datei ist gekennzeichnet.
answer-rare-ai_edited = SpliceCheck übersieht die meisten Bearbeitungen mit KI.
answer-limits = Keine Prüfung der Pixel erkennt eine falsche Bildunterschrift, ein falsches Datum oder einen falschen Ort. Diese hier übersieht viele Bearbeitungen in verkleinerten oder erneut gespeicherten Fassungen, ebenso kleine oder übermalte Wiederholungen.

answer-no-rates = Es gelten keine Fehlerquoten, weil die Pixel nicht auswertbar waren.
answer-band = Diese Fassung fällt in die Gruppe „{ $band }“, daher gelten die Quoten für { $grade }.
answer-measured = In unseren Tests an { $fakes } fand die Prüfung { $found }. Bei unbearbeiteten Fotos markierte sie { $flagged }.
answer-count = { $hits } von { $total } ({ $share }; 95-%-Intervall { $low } bis { $high })
answer-quoted-low = Wir nennen weniger, als wir gefunden haben, weil ein Werkzeug bei Bildern, die es nicht kennt, schlechter abschneidet.
