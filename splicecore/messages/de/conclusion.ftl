conclusion-outcome-edited = Das Bild wurde bearbeitet.
conclusion-outcome-ai = Das Bild wurde mit KI erzeugt oder verändert.
conclusion-outcome-miscaptioned = Das Bild zeigt nicht, was behauptet wird.
conclusion-outcome-supported = Unsere Recherchen stützen die Behauptung.
conclusion-outcome-unresolved = Wir konnten es nicht klären.
conclusion-by = Fazit von { $name }, { DATETIME($date, dateStyle: "long") }
conclusion-unsigned = Journalistisches Fazit (nicht unterzeichnet)
conclusion-none = Es liegt kein journalistisches Fazit vor.
conclusion-software = Was die Software gefunden hat
conclusion-own-mark = Eigene Markierung { $letter }
conclusion-struck = { $number }: verworfen
conclusion-dismissed-region = Verworfen: Bereich { $number } ({ $title })
conclusion-dismissed-sign = Verworfen: { $title }
conclusion-dismissed-earlier = Verworfen: eine Markierung aus einer früheren Prüfung
conclusion-dismissed-count = { $count ->
    [one] Bei der journalistischen Durchsicht wurde eine Markierung der Software verworfen.
   *[other] Bei der journalistischen Durchsicht wurden { $count } Markierungen der Software verworfen.
}
conclusion-marks = Verworfene oder ergänzte Markierungen
conclusion-mark = Markierung
conclusion-reason = Grund

conclusion-choose = Wie lautet Ihr Fazit?
conclusion-outcome-open = Noch offen
conclusion-regions = { $count ->
    [one] Bereich { $numbers } ({ $title })
   *[other] Bereiche { $numbers } ({ $title })
}
conclusion-why-dismiss = Grund zum Verwerfen: { $mark }
conclusion-why-dismiss-hint = Zum Beispiel: ein Aufkleber am Fenster
conclusion-dismiss = Verwerfen
conclusion-needs-reason = Nennen Sie zuerst einen Grund. Er wird festgehalten.
conclusion-take-back = Zurücknehmen
conclusion-add-mark = Eigene Markierung setzen
conclusion-remark = Was sehen Sie dort?
conclusion-add = Markierung setzen
conclusion-place = Klicken Sie auf die Stelle im Bild, oder verschieben Sie die Markierung mit den Pfeiltasten.
conclusion-new-mark = Neue Markierung
conclusion-width = Breite
conclusion-height = Höhe
conclusion-name = Ihr Name
conclusion-sign = Unterzeichnen
conclusion-needs-conclusion = Wählen oder schreiben Sie ein Fazit, und nennen Sie Ihren Namen.
conclusion-signature-stale = Das Fazit, die Behauptung oder eine Markierung hat sich seit dem Unterzeichnen geändert. Unterzeichnen Sie erneut.
conclusion-save = Fall zum Weitergeben speichern
conclusion-save-why = Ein gespeicherter Fall enthält Ihre Notizen und die Dateien, wie sie kamen, samt Standort und Namen. Zum Öffnen legen Sie ihn wie ein Foto hier ab.
