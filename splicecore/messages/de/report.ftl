report-title = SpliceCheck-Bericht
report-made = { DATETIME($time, dateStyle: "long", timeStyle: "short") } UTC
report-claim = Die Behauptung
report-source = Adresse der Quelle
report-notes = Notizen
report-in-full = (vollständig unter „Details“)
report-picture = { $is_marked ->
    [yes] Das Foto mit seinen nummerierten Bereichen
   *[no] Das Foto
}
report-outlined = Umrandet
report-worth = Was das aussagt
report-next-step = Nächster Schritt
report-also = Außerdem

report-details = Details
report-rates = Wie oft die Prüfung richtig liegt
report-region = Bereich
report-corner = Links, oben (Pixel)
report-size = Breite × Höhe
report-share = Anteil am Foto
report-why = Grund der Markierung
report-panels = Was geprüft wurde
report-part = Teil des Bildes
report-result = Ergebnis
report-not-checked = Nicht geprüft
report-box = Der getestete Rahmen
report-box-place = Links { $left }, oben { $top }, { $width } × { $height } Pixel.
report-facts = Dateiangaben
report-name = Dateiname:
report-thumbnail = Das in die Datei eingebettete Vorschaubild.
report-limits = Grenzen
report-limits-text = Ein markierter Bereich wurde anders verarbeitet als der Rest oder wiederholt einen anderen. Das geschieht beim Einfügen, kann aber auch von Retusche, Unschärfe, hinzugefügtem Text oder dem Porträtmodus eines Handys kommen. Kein Ergebnis hier sagt, wer ein Foto verändert hat oder warum. Die Fehlerquoten wurden an Testfotos gemessen und können bei Fotos anderer Art abweichen.
report-versions = Versionen
report-version = Version { $version }, Berichtsformat { $format }
report-models = Modelle (SHA-256)
report-libraries = Bibliotheken
