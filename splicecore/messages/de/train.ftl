train-help = Führt den Test der GKSWF-Studie an einem Ordner mit Fotos aus und trainiert dann mit allen ein Modell, das die App unter „Ganzes Foto einstufen“ laden kann. Exit-Codes: 0 fertig, 2 nichts zum Trainieren oder falscher Aufruf, 3 eine Ausgabe ließ sich nicht schreiben.
train-help-folder = mit authentic/ und spliced/ oder Au/ und Tp/
train-help-out = die zu schreibende Modelldatei (.npz)
train-help-sweep = auch Blöcke jeder Größe testen
train-help-extended = ergänzt die 12 Merkmale des Artikels um 255, wie das mitgelieferte Modell
train-help-block = in Pixeln; Standard: { $default }
train-help-k = das k-Symbol; Standard: { $default }
train-help-reading = Standard: { $default }

train-reading = Einlesen
train-testing = Testen
train-skipped = { $path } übersprungen: { $reason }
train-copy = Es ist eine Kopie von { $path }.
train-counts = Unbearbeitete Fotos: { $untouched }, montierte: { $spliced }, übersprungen: { $skipped }.
train-wrote = Das Modell wurde nach { $model } geschrieben, das ROC-Diagramm nach { $plot }.

train-splits = Mittel aus fünf 70/30-Aufteilungen
train-tpr = TPR
train-tnr = TNR
train-accuracy = Genauigkeit
train-auc = AUC
train-descriptor = GKSWF, Blöcke zu { $block } px
train-format-alone = Nur Dateiformat
train-table-alone = Nur Dateiformat und JPEG-Tabelle
train-leak = In diesen Daten verrät die Speicherart einer Datei ihre Klasse. Das Modell hat womöglich das gelernt und nicht Montagen, daher nennt die App dafür weder eine Seite noch eine Quote. Speichern Sie beide Klassen gleich, und trainieren Sie erneut.

train-unreadable-folder = Der Ordner { $folder } ist nicht lesbar ({ $cause }).
train-no-classes = { $folder } muss die Ordner authentic/ und spliced/ enthalten oder, wie bei CASIA, Au/ mit Tp/ oder Sp/.
train-too-few = Gefundene unbearbeitete Fotos: { $untouched }, montierte: { $spliced }. Das Training braucht jeweils mindestens { $fewest }.
train-plot-not-replaced = Das ROC-Diagramm würde { $path } ersetzen, und das ist kein früheres Diagramm. Geben Sie bei --out einen anderen Dateinamen an.
train-not-replaced = { $path } existiert und ist kein Modell, das sich ersetzen lässt. Geben Sie bei --out einen anderen Dateinamen an.
