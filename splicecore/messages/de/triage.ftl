triage-title = Viele Fotos sichten
triage-purpose = Prüfen Sie viele Fotos auf einmal, und sehen Sie, welche Sie zuerst ansehen sollten.
triage-drop = Fotos oder ein ZIP mit Fotos hier ablegen
triage-limits = Bis zu { $files } Dateien und insgesamt { $held } MB. Eine Datei oder ein ZIP darf { $each } MB haben, ein ZIP entpackt { $unpacked } GB. Sie bleiben im Arbeitsspeicher und werden nicht gespeichert.
triage-full-bytes = Das wurde nicht hinzugefügt, denn die Liste fasst höchstens { $megabytes } MB. { triage-full-advice }
triage-full-files = Das wurde nicht hinzugefügt, denn die Liste fasst höchstens { $count } Dateien. { triage-full-advice }
triage-full-advice = Speichern Sie die Tabelle und leeren Sie die Liste, oder prüfen Sie den Ordner über die Kommandozeile.
triage-clear = Liste leeren
triage-cleared = Die Liste ist geleert. Sie können sie zurückholen, bis Sie neue Dateien hinzufügen oder sie löschen.
triage-undo = Rückgängig
triage-erase = Jetzt löschen

triage-checking = Nächstes Foto wird geprüft
triage-checking-progress = { $done } von { $total } geprüft
triage-comparing = Nächste Fassung wird verglichen
triage-comparing-progress = { $done } von { $total } Fassungen verglichen
triage-reading = Datei wird gelesen

triage-order = Reihenfolge
triage-order-suspicion = Auffälligste zuerst
triage-order-name = Nach Name
triage-order-folder = Nach Ordner
triage-order-unchecked = Nicht geprüfte zuerst
triage-filter = Nur zeigen
triage-hide-done = Erledigte ausblenden
triage-none-shown = Keine Datei ist übrig. Ändern Sie den Filter, um die anderen zu sehen.
triage-download = { $is_filtered ->
    [yes] Tabelle aller { $count } speichern (CSV)
   *[no] Tabelle speichern (CSV)
}
triage-caveat = Ein Anzeichen ist ein Hinweis, kein Beweis, und keine Antwort ist eine Entwarnung. Die Pfeiltasten führen durch die Liste, Enter öffnet ein Foto, und D hakt es ab.
triage-tally = { $answer }: **{ $count }**
triage-tally-differing = Fassungen, die von der besten Fassung ihres Bildes abweichen: **{ $count }**
triage-some-unchecked = Nicht jede Datei ließ sich prüfen. Der Grund steht jeweils in ihrer Zeile.
triage-unlisted = Weitere Dateien, die nicht hinzugefügt wurden und keine Zeile haben: { $count }

triage-done = Erledigt
triage-unchecked = Nicht geprüft
triage-waiting = Noch nicht geprüft: Diese Tabelle wurde gespeichert, während die Liste noch abgearbeitet wurde.
triage-refused = { $cause }
triage-failed = SpliceCheck ist an dieser Datei gescheitert. Bitte melden Sie das: { $error }
triage-garbled-name = Das ZIP gibt nicht an, wie dieser Name kodiert ist, er könnte daher verstümmelt sein.
triage-own-notes = Ihre Notizen: { $notes }
triage-best-copy = Bild { $picture }: nach Detail und Kompression die beste von { $count } Fassungen. Sie muss nicht das Original sein.
triage-lesser-copy = Bild { $picture }. { $compared }
triage-not-compared = Noch nicht verglichen.
triage-not-comparable = Ließ sich nicht mit der besten Fassung vergleichen: { $cause }
