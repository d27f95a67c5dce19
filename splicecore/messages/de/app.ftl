app-tab-title = { $page } · SpliceCheck
app-menu = Menü
app-methods = Methoden
app-methods-about = Diese Seiten zeigen, wie veröffentlichte Methoden Ihr Foto sehen. Die Antwort gibt die Hauptprüfung unter „{ app-page-home }“.
app-page-home = Foto prüfen
app-page-two-copies = Fassungen vergleichen
app-page-triage = Viele Fotos sichten
app-page-workshop = Üben
app-page-compare = Modelle vergleichen
app-page-box = Stelle mit Rahmen testen
app-page-classifier = Ganzes Foto einstufen

app-help = Hilfe
app-help-text =
    {"**"}Welche Fassung?** Die größte und am wenigsten bearbeitete, die Sie bekommen können. Speichern Sie das Bild als Datei: Ein Screenshot oder ein Messenger verwischt Spuren.

    {"**"}Ein Bereich ist markiert.** Das ist ein Hinweis, dem Sie nachgehen sollten. Sehen Sie genau hin, und bitten Sie um das Original.

    {"**"}Nichts gefunden.** Das ist keine Entwarnung. Prüfen Sie weiter Quelle, Datum und Ort.

    {"**"}Sie haben eine frühere Fassung.** „{ app-page-two-copies }“ zeigt, was sich geändert hat. Das ist der sicherste Test.

    {"**"}Genau hinsehen.** Zoomen Sie mit zwei Fingern, oder klicken Sie ins Bild und drehen Sie das Mausrad. Per Tastatur: + und − zoomen, die Pfeile verschieben, 0 zeigt alles.
app-privacy = Ihr Foto bleibt im Arbeitsspeicher des Computers, auf dem SpliceCheck läuft, bis Sie es schließen, oder noch etwa { $minutes } Min., nachdem Sie die Seite verlassen haben. Es wird nie gespeichert oder anderswohin gesendet.
app-erase = Alles löschen
app-erase-about = Foto, Notizen, Sichtungsliste, Übungsrunde und Modell dieses Tabs jetzt löschen. Das lässt sich nicht rückgängig machen.
app-erased = Die gesamte Arbeit in diesem Tab ist gelöscht.

app-first-photo = Foto hier ablegen: Ihre größte, am wenigsten bearbeitete Fassung
app-formats = JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP oder GIF. Sie können es auch einfügen oder auf jeder Seite irgendwo ablegen.
app-try-example = Oder ein Beispiel testen
app-examples = Beispiele
app-credits = Bildnachweise
app-photo = { $name } · { $width }×{ $height } px
app-back-to-list = Zurück zur Liste
app-another-photo = Anderes Foto öffnen
app-close = Schließen
app-close-help = Löscht dieses Foto und seine Ergebnisse sofort. Ihre Notizen dazu bleiben, bis Sie sie verwerfen. Eine Sichtungsliste behält ihre eigene Kopie, bis Sie sie leeren.
app-replaced = Dieses Foto hat „{ $name }“ ersetzt.
app-replaced-undo = Rückgängig
app-replaced-erase = Voriges löschen

app-elsewhere = Ihre Arbeit ist in einem anderen Tab geöffnet. Machen Sie dort weiter, holen Sie sie hierher, oder beginnen Sie neu.
app-move-here = Hierher holen
app-expired = Ihre frühere Arbeit ist abgelaufen, bitte öffnen Sie Ihre Dateien erneut. Die Arbeit bleibt nach dem Verlassen { $minutes } Min. erhalten, sofern SpliceCheck nicht neu startet oder der Platz ausgeht.

app-progress = { $job } … { $seconds } s
app-queue-place = Bitte warten: Sie sind Nummer { $place } in der Warteschlange.
app-queue-full = Der Server ist ausgelastet. Ihre Arbeit bleibt erhalten und geht weiter, sobald Platz ist.
app-opening = Foto wird geöffnet
app-opening-again = Foto wird erneut geöffnet
app-opening-other = Andere Fassung wird geöffnet
app-finding-thumbnails = Vorschaubilder werden gesucht
app-languages = Sprachen
