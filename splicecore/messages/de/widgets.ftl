widgets-text-claim = Die Behauptung
widgets-text-claim-hint = Was das Foto zeigen soll und wer das sagt
widgets-text-source = Adresse der Quelle
widgets-text-source-hint = Wo Sie es gefunden haben. Sie wird nie aufgerufen.
widgets-text-conclusion = In Ihren Worten
widgets-text-conclusion-hint = Was Sie herausgefunden haben und woher Sie es wissen
widgets-text-notes = Ihre Notizen
widgets-text-notes-hint = Wen Sie gefragt und was Sie sonst geprüft haben
widgets-earlier-notes = { $count ->
    [one] Ihre Notizen zu einem früheren Foto sind aufbewahrt
   *[other] Ihre Notizen zu { $count } früheren Fotos sind aufbewahrt
}
widgets-earlier-notes-on = Öffnen Sie { $name } erneut, um damit weiterzuarbeiten, oder kopieren Sie die Notizen.
widgets-earlier-notes-discard = Frühere Notizen verwerfen
widgets-text-too-long = Das wurde nicht hinzugefügt, denn dieses Feld fasst höchstens { NUMBER($most, useGrouping: 1) } Zeichen. Kürzen Sie den Text, oder fügen Sie nur einen Teil hinzu.

widgets-ok = OK
widgets-dismiss = Ausblenden
widgets-connection-lost = Die Verbindung zu SpliceCheck ist unterbrochen. Lassen Sie diesen Tab offen: Er enthält Ihre Notizen und macht weiter, sobald die Verbindung wieder steht.

widgets-upload = Hochladen
widgets-upload-limit = { $megabytes } MB je Datei
widgets-upload-files = Dateien wählen
widgets-upload-more = Dateien hinzufügen
widgets-upload-cancel = Hochladen abbrechen
widgets-upload-holding = Einen Moment: Das öffnet sich, sobald Ihre Dateien angekommen sind.
widgets-not-added = Nicht hinzugefügt: { $name }
widgets-not-opened = „{ $name }“ wurde nicht geöffnet.
widgets-still-open = „{ $name }“ ist weiterhin geöffnet.
widgets-too-large = Diese Datei überschreitet die Grenze von { $megabytes } MB.
widgets-cause-large = { widgets-too-large } Schneiden Sie das Bild ohne Skalieren auf den fraglichen Teil zu. Ein Video kürzen Sie, ein Dokument teilen Sie auf.
widgets-cause-large_zip = { widgets-too-large } Teilen Sie sie für „Viele Fotos sichten“ in kleinere ZIPs auf, oder entpacken Sie sie.
widgets-cause-413 = Ein Proxy vor SpliceCheck hat diese Datei wegen ihrer Größe abgelehnt. Bitten Sie die Serververwaltung, diese Grenze anzuheben.
widgets-cause-403 = Der Server hat das Hochladen abgelehnt. Ist SpliceCheck in eine andere Website eingebettet, öffnen Sie es in einem eigenen Tab. Laden Sie sonst die Seite neu.
widgets-cause-broken = Das Hochladen ist abgebrochen. Prüfen Sie die Verbindung, und fügen Sie die Datei erneut hinzu.
widgets-cause-no-room = Der Arbeitsspeicher des Servers ist voll. Schließen Sie, was Sie nicht mehr brauchen, oder versuchen Sie es später.
widgets-cause-third-copy = Diese Seite nimmt zwei Fassungen auf einmal und hat daher die ersten beiden genommen. Mehr nimmt „Viele Fotos sichten“.

widgets-paste-copied = Ein kopiertes Bild hat seine Metadaten und Content Credentials verloren und wurde neu kodiert. Für eine vollständige Prüfung speichern Sie das Bild als Datei und legen diese hier ab.
widgets-paste-address = Das ist eine Adresse, und SpliceCheck ruft nichts aus dem Netz ab. Öffnen Sie sie in einem anderen Tab, wählen Sie beim Bild „Bild speichern unter“, und legen Sie die Datei hier ab.
widgets-drop-only-first = Diese Seite nimmt ein Foto auf einmal und hat daher das erste genommen. Mehr nimmt „Viele Fotos sichten“.
widgets-drop-folder = Das ist ein Ordner. Legen Sie hier ein Foto ab oder den Ordner unter „Viele Fotos sichten“.
widgets-drop-no-uploader = Hier wird gerade kein Foto erwartet. Wählen Sie auf dieser Seite zuerst ein eigenes Foto, oder gehen Sie zu „Foto prüfen“.

widgets-names-garbled = Manche Dateinamen könnten verstümmelt sein, weil ihr ZIP die Kodierung nicht angibt. Wählen Sie die Codepage, in der sie gut lesbar sind. Die Ergebnisse hängen nicht davon ab.
widgets-names-in = Namen in { $zip }
widgets-code-page = Codepage der Namen
widgets-code-page-choose = Codepage wählen
widgets-code-page-option = { $script } ({ $code }): { $sample }

widgets-open-choices = Auswahl zeigen
widgets-clear-choice = Auswahl aufheben
widgets-no-choices = Keine Treffer
widgets-step-down = Weniger
widgets-step-up = Mehr
widgets-tabs-left = Vorige Tabs
widgets-tabs-right = Nächste Tabs
widgets-explain = Erklärung
widgets-full-screen = Vollbild
widgets-skip = Zum Hauptinhalt
widgets-choose = Bitte wählen

widgets-download-map = Karte speichern
widgets-download-mask = Maske speichern
widgets-legend-threshold = Schwelle
widgets-legend-hatched = nicht ausgewertet: { $share }

widgets-outlines = Umrandung
widgets-viewer-in = Vergrößern
widgets-viewer-out = Verkleinern
widgets-viewer-fit = Ganz
widgets-viewer-all = Ganzes Foto zeigen
widgets-viewer-region = Zu Bereich { $number } zoomen
widgets-viewer-brightness = Helligkeit
widgets-viewer-contrast = Kontrast
widgets-viewer-reset = Zurücksetzen
widgets-viewer-hint = Anklicken, dann zoomt das Mausrad
widgets-viewer-hint-touch = Zwei Finger zoomen und schieben
widgets-viewer-true = { $zoom }×, Pixel der Datei
widgets-viewer-fetching = { $zoom }×, Pixel laden …
widgets-viewer-reduced = { $zoom }×, verkleinert

widgets-wipe = Schieber
widgets-wipe-blink = Blinken
widgets-wipe-view = Ansicht
widgets-wipe-switch = Wechseln
widgets-wipe-play = Start
widgets-wipe-pause = Pause
widgets-wipe-position = Position des Schiebers
widgets-thumbnail-embedded = Das eingebettete Vorschaubild
widgets-thumbnail-embedded-compare = Mit dem Vorschaubild vergleichen
widgets-thumbnail-parent = Die frühere Version in den Content Credentials
widgets-thumbnail-parent-compare = Mit früherer Version aus den Credentials vergleichen

widgets-clipboard-copy = Bild kopieren
widgets-clipboard-save = Speichern
widgets-clipboard-picture = Das Bild für die Suche
widgets-download-failed = Der Download ist fehlgeschlagen. Versuchen Sie es noch einmal oder laden Sie die Seite neu.
widgets-report-saved = Der Bericht liegt in Ihren Downloads.
widgets-report-again = Nicht da? Erneut speichern.
widgets-story-picture = Das Bild
widgets-story-advice = Der Vorbehalt steht im Bild selbst, und es enthält keine Metadaten der Datei. Veröffentlichen Sie es unbeschnitten und nur, wenn Sie das Foto veröffentlichen dürfen.
widgets-story-download = Bild speichern
widgets-story-sentences = Zwei Sätze
widgets-story-copy = Sätze kopieren
widgets-story-copied = Kopiert. Verwenden Sie beide: Der zweite sagt, wie viel der erste aussagt.
widgets-story-refused = Dieser Browser lässt die Seite nicht kopieren. Kopieren Sie den ausgewählten Text von Hand.

widgets-triage-list = Die Dateien der Liste
widgets-triage-file = Datei
widgets-triage-finding = Befund
widgets-triage-why = Warum
widgets-triage-opened = Geöffnet
widgets-triage-compare = Mit bester Fassung vergleichen
