redacted-title = Unkenntlich gemachter Teil
redacted-says = { $count ->
    [one] Ein Teil wirkt offen sichtbar verwischt, verpixelt oder geschwärzt, wie es zum Schutz einer Person geschieht.
   *[other] { $count } Teile wirken offen sichtbar verwischt, verpixelt oder geschwärzt, wie es zum Schutz von Personen geschieht.
}
redacted-caveat = Das ist kein Anzeichen einer Täuschung, doch was dort verdeckt ist, ließ sich nicht prüfen.
