home-title = Foto prüfen
home-purpose = Sehen Sie, ob und wo ein Bild Anzeichen für Bearbeitung oder KI zeigt.
home-checking = Foto wird geprüft
home-elsewhere = **Die Hauptprüfung sagt: { $answer }.** { $finding }
home-go-back = Zu „Foto prüfen“

home-next-step = **Nächster Schritt.** { $step }
home-to-conclusion = Ihr Fazit
home-to-details = Details
home-to-story = Für den Beitrag
home-to-report = Bericht erstellen
home-to-cropping = Blauer Ausschnitt falsch?
home-to-box = Zweifel an einer Stelle? Mit Rahmen testen
home-region = **Bereich { $number }**, { $share } des Fotos
home-box-region = Bereich einrahmen
home-unnumbered = { $count ->
    [one] Der kleinste Bereich ist ohne Nummer umrandet.
   *[other] Die kleinsten { $count } sind ohne Nummer umrandet.
}
home-found = Was gefunden wurde
home-worth = Was das aussagt

home-show = Zeigen
home-maps = Karten
home-view-photo = Foto
home-view-truth = Was verändert wurde
home-truth = Die Umrandung zeigt die tatsächliche Bearbeitung. Sie ist bekannt, weil dieses Beispiel für die App erstellt wurde.
home-outlined = Umrandet: { $title }.

home-section-details = Die ganze Antwort und wie verlässlich sie ist
home-section-conclusion = Fazit ziehen und unterzeichnen
home-section-search = Frühere Fassung suchen
home-section-facts = Dateiangaben
home-section-cropping = Ausschnitt korrigieren
home-section-story = Für Ihren Beitrag
home-section-report = Bericht für die Redaktion

home-search = Eine frühere Fassung zeigt am sichersten, was verändert wurde. Bringt das ganze Foto keinen Treffer, versuchen Sie einen Teil oder das Spiegelbild.
home-search-with = Suchen mit
home-search-whole = Ganzes Bild
home-search-box = Ihr Rahmen
home-search-own = Eigener Ausschnitt
home-search-across = Linker und rechter Rand
home-search-down = Oberer und unterer Rand
home-search-mirrored = Spiegelbild
home-search-sites = Kopieren Sie das Bild, und fügen Sie es in eine Bildersuche ein: { $links }
home-search-privacy = SpliceCheck sendet nichts, und diese Links enthalten nichts von Ihrem Foto. Was Sie einfügen, geht an das jeweilige Unternehmen, das es behalten kann. Die Kopie hat keine Metadaten. Suchen Sie trotzdem nicht mit einem Bild, das eine Quelle verraten könnte.
home-search-found = Eine gefunden? Zum Vergleich hier ablegen
home-search-cutting = Bild wird ausgeschnitten
home-search-copied = Kopiert. Fügen Sie es in die Bildersuche einer Website ein.
home-search-refused = Dieser Browser lässt die Seite nicht kopieren. Speichern Sie das Bild, und laden Sie es hoch.

home-facts-reading = Metadaten werden gelesen
home-facts-no-thumbnail = Es wurde kein eingebettetes Vorschaubild zum Vergleich mit dem Foto gefunden.
home-facts-photo = Das Foto

home-crop = Wählen Sie jedes Foto ohne Text, Leisten oder andere Fotos ringsum aus.
home-crop-too-small = Dieses Bild ist zum Zuschneiden zu klein.
home-crop-picture = Das Bild, mit einem Ausschnitt um jedes Foto, das geprüft wird
home-crop-across = { $name }: linker und rechter Rand
home-crop-down = { $name }: oberer und unterer Rand
home-crop-add = Foto hinzufügen
home-crop-remove = { $name } entfernen
home-crop-check = Mit Ausschnitt prüfen
home-crop-as-one = Alles als ein Foto prüfen
home-crop-locate = Fotos erneut suchen

home-tell = Berichten über
home-drawing = Bild wird erstellt

home-report = Eine Seite mit der Antwort, dem Bild, der Aussagekraft und dem nächsten Schritt, danach die Details. Der Bericht öffnet sich offline in jedem Browser und lässt sich als PDF drucken. Er enthält eine verkleinerte Fassung des Fotos und den Dateinamen.
home-report-language = Sprache des Berichts
home-with-location = Standort, Namen und Bildunterschriften aufnehmen
home-with-location-why = Sie können eine Quelle verraten.
home-with-thumbnails = Vorschaubilder der Datei aufnehmen
home-with-thumbnails-why = Sie können zeigen, was weggeschnitten wurde.
home-with-other_copy = Andere Fassung samt Namen zeigen
home-with-other_copy-why = Das Ergebnis wird in jedem Fall genannt. Für ein Vorschaubild braucht es auch das Häkchen darüber.
home-with-appendix = Anhang zu den Methoden anfügen
home-with-appendix-why = Alle Karten und die Meinung des Klassifikators. Das dauert länger.
home-download-report = Bericht speichern
home-making-report = Bericht wird erstellt
