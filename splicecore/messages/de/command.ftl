command-about = Zeigt, ob und wo ein Bild Anzeichen von Bearbeitung oder KI hat. Ohne Befehl öffnet sich die App.
command-commands = Befehle
command-host = Adresse des Servers (Standard: nur dieser Computer; 0.0.0.0 bedient einen ganzen Raum)
command-port = Standard: der erste freie ab 8501
command-base-url-path = URL-Präfix hinter einem Reverse Proxy
command-appendix = alle Karten und die Einstufung des Klassifikators in den Bericht aufnehmen
command-train = den Klassifikator mit eigenen Fotos trainieren

command-analyze = Dateien und Ordner ohne die App prüfen
command-analyze-about = Prüft Fotos sowie Ordner mit allen Unterordnern.
command-analyze-paths = ein Foto, ein Video, ein Dokument, ein Ordner oder *.jpg
command-analyze-method = check (Standard) liefert ein Ergebnis; gu, gg und box liefern eine der Karten von Splicebuster
command-analyze-box = die zu testende Stelle, in Pixeln des aufrechten Bildes
command-analyze-json = je Bild eine Zeile mit einem JSON-Objekt ausgeben
command-analyze-csv = eine Tabelle mit einer Zeile je Bild schreiben
command-analyze-maps = Karte und Maske jedes Fotos als PNG schreiben
command-analyze-reports = für jedes Foto einen HTML-Bericht schreiben
command-analyze-location = Standort, Namen und Bildunterschriften in die Berichte aufnehmen
command-analyze-thumbnails = die Vorschaubilder einer Datei in den Berichten zeigen
command-analyze-jobs = Fotos gleichzeitig (Standard: eines je Kern)
command-analyze-exit-codes =
    Exit-Codes:
      0    jede Datei wurde analysiert, gleich mit welchem Ergebnis
      1    der Lauf ist beendet, aber bei einer Datei gab es einen Fehler
      2    falscher Aufruf oder keine Fotos gefunden; nichts wurde geschrieben
      3    vorzeitig beendet: Ausgabe nicht schreibbar, oder einem Prozess ging der Speicher aus
      130  abgebrochen
    Nach 3 und 130 bleiben die fertigen Zeilen und Dateien erhalten.

command-compare = zeigen, was sich zwischen zwei Fassungen eines Bildes geändert hat
command-compare-about = Legt zwei Fassungen eines Bildes übereinander und nennt, wo sie sich unterscheiden.
command-compare-photo = die Fassung, in deren Pixeln die Bereiche angegeben werden
command-compare-other = eine andere Fassung
command-compare-json = ein JSON-Objekt ausgeben
command-compare-report = den HTML-Bericht für A schreiben, mit dem Vergleich
command-compare-exit-codes = Endet bei jedem Ergebnis mit 0, und mit 1, wenn sich eine Datei nicht vergleichen lässt.

command-options-before-train = vor train dürfen keine Optionen stehen
command-box-and-method = --method box und --box L,T,W,H gehören zusammen
command-not-a-box = '{ $text }' sind nicht vier ganze Zahlen: links,oben,Breite,Höhe, etwa 120,80,300,200
command-empty-box = Breite und Höhe müssen größer als null sein
command-not-a-count = '{ $text }' ist keine ganze Zahl ab 1
command-not-a-port = '{ $text }' ist kein Port von 1 bis 65535
command-no-photos = dort wurden keine Fotos gefunden
command-output-is-input = { $path } ist eine Eingabe und würde überschrieben. Wählen Sie ein anderes Ziel
command-not-a-table = --csv nennt { $path }, das ist keine Tabelle eines früheren Laufs. Wählen Sie einen neuen Namen, etwa results.csv
command-not-a-report = --report nennt { $path }, das ist kein früherer Bericht. Wählen Sie einen neuen Namen, etwa report.html

command-interrupted = splicecheck: abgebrochen. Was fertig war, bleibt erhalten.
command-stopped = splicecheck: { $cause }. Was fertig war, bleibt erhalten.
command-cannot-write = { $path } lässt sich nicht schreiben: { $cause }
command-standard-output = die Standardausgabe
command-table-in-use = ein anderer Lauf schreibt gerade hinein. Geben Sie bei --csv einen anderen Namen an
command-worker-lost = das System hat einen Prozess beendet, höchstwahrscheinlich aus Speichermangel. Versuchen Sie --jobs 1
command-about-file = { $file }: { $cause }

command-unit = Foto
command-passed-over = { $count ->
    [one] { $count } Datei anderer Art übersprungen.
   *[other] { $count } Dateien anderer Art übersprungen.
}
command-table-kept = Es wurde kein Foto gefunden, daher bleibt die frühere Tabelle { $path } unverändert.
command-error = { $file }: Fehler: { $cause }
command-verdict = { $verdict ->
    [changed] verändert
    [unchanged] unverändert
   *[unrelated] ohne Bezug
}
command-region = Bereich { $number }: { $left },{ $top },{ $width },{ $height }
command-copy-of = Zeigt dasselbe Bild wie { $file }
command-copy = { $title }: { $file }, { $about }
command-total = { $kind }: { $count }
command-total-analysed = analysiert
command-total-errors = Fehler
command-total-declared = gekennzeichnet als { $kind }
command-total-copies = Fassungen einer früheren Datei
command-language = die Sprache der Sätze und Berichte, bei jedem Befehl
command-public-url = die Adresse, die Besucher öffnen, hinter einem Proxy oder auf einer Hosting-Plattform
command-not-a-url = '{ $text }' ist keine Adresse wie https://tools.example.org/splicecheck
command-short-password = { $name } ist zu kurz. Die Mindestzahl an Zeichen ist { $least }
