marks-region = Bereich { $number }
marks-rests-on = Beruht auf: { $cues }.
marks-twins-legend = Gleichfarbige, mit einer Linie verbundene Bereiche zeigen dasselbe.
marks-twins = Die Bereiche { $numbers } zeigen dasselbe. Die Pixel verraten nicht, welcher zuerst da war.
marks-same-as = { $count ->
    [one] Zeigt dasselbe wie Bereich { $others }.
   *[other] Zeigt dasselbe wie die Bereiche { $others }.
}
marks-twin-either = { marks-same-as } Die Pixel verraten nicht, welcher zuerst da war.
marks-twin-copy = { marks-same-as } Er wirkt zudem eingefügt und ist daher eher die Kopie.
marks-twin-source = { marks-same-as } Dieser hier zeigt kein weiteres Anzeichen für Bearbeitung.
