credentials-remark = Content Credentials. { $status }
credentials-status-absent = Nicht vorhanden. Die meisten Fotos haben keine, und die meisten Websites entfernen sie.
credentials-status-trusted = Vertrauenswürdig: Die Datei ist seit dem Signieren unverändert, und der Signierer steht auf der C2PA-Vertrauensliste. Das sagt nichts über die Szene oder darüber, was vorher geschah.
credentials-status-valid = Gültig: Die Datei ist seit dem Signieren unverändert, aber der Name des Signierers ließ sich nicht bestätigen. Das sagt nichts über die Szene oder darüber, was vorher geschah.
credentials-status-expired = Abgelaufen: Die Datei ist seit dem Signieren unverändert, aber das Zertifikat des Signierers ist abgelaufen, und kein Zeitstempel zeigt, dass es beim Signieren gültig war.
credentials-status-unverifiable = Nicht überprüfbar: Sie ließen sich nicht prüfen und können daher nicht für diese Datei bürgen. Das ist kein Anzeichen für eine Änderung.
credentials-status-broken = Ungültig: Sie können nicht für diese Datei bürgen.
credentials-status-remote = Nicht in der Datei. Sie verweist auf Credentials im Netz, die nicht abgerufen wurden.
credentials-broken-ingredient = Sie entstand aus einer Datei, deren eigene Credentials ungültig sind.
credentials-of-ingredient = { $status ->
    [absent] Keine, über die Herkunft ist daher nichts bekannt.
    [expired] Intakt, aber das Zertifikat des Signierers ist abgelaufen.
    [unverifiable] Nicht überprüfbar.
    [broken] Ungültig.
   *[intact] Bei der Verwendung intakt.
}

credentials-fault-file_changed = Die Datei wurde nach dem Signieren verändert.
credentials-fault-signature = Die Signatur stimmt nicht.
credentials-fault-contents = Ihr Inhalt wurde verändert oder ist unvollständig.
credentials-fault-revoked = Das Zertifikat des Signierers wurde widerrufen.
credentials-fault-ingredient = Die Credentials einer früheren Version oder eines Bestandteils halten der Prüfung nicht stand ({ $code }).
credentials-fault-unreadable = Sie sind beschädigt und nicht lesbar.
credentials-fault-certificate = Das Zertifikat des Signierers gilt nicht für Content Credentials.
credentials-fault-exclusion = Ihre Signatur lässt mehr von der Datei aus, als die C2PA-Bibliothek erlaubt.
credentials-fault-unsupported = Sie liegen in einer Form vor, die die C2PA-Bibliothek nicht liest.
credentials-fault-other = Die C2PA-Bibliothek weist sie zurück ({ $code }).

credentials-row-status = Content Credentials
credentials-row-signer = Signiert von
credentials-row-check = Signierer geprüft
credentials-row-stamp = Signiert am
credentials-row-tool = Signiert mit
credentials-row-lists = Vertrauenslisten
credentials-not-stated = Nicht angegeben
credentials-check-trusted = Ja: Das Zertifikat geht auf eines der Vertrauensliste zurück.
credentials-check-in-part = Teilweise: Das Zertifikat geht auf eines der Vertrauensliste zurück, ist aber abgelaufen, und nur ein unbestätigter Zeitstempel zeigt, dass es beim Signieren gültig war.
credentials-check-unlisted = Nein: Der Signierer steht nicht auf der Vertrauensliste, und einen Namen kann jeder angeben.
credentials-check-none = Nein: Der Name ist so wiedergegeben, wie er in den Credentials steht.
credentials-stamp = { $stamp ->
    [verified] { $time }, laut Zeitstempel einer Stelle auf der Vertrauensliste
    [unverified] { $time }, laut Zeitstempel einer Stelle, die sich nicht bestätigen ließ
    [invalid] Der Zeitstempel lässt sich nicht bestätigen
   *[none] Kein Zeitstempel
}
credentials-unknown-date = Unbekanntes Datum
credentials-lists = { $bundled ->
   *[yes] Die offiziellen Listen der C2PA (CC BY 4.0), Stand: { $day }. Widerrufe wurden nicht abgefragt.
    [no] Die eigenen dieses Servers, Stand: { $day }. Widerrufe wurden nicht abgefragt.
}

credentials-history = Verlauf in den Content Credentials
credentials-this-file = Diese Datei
credentials-untitled = Ohne Titel
credentials-ingredient = Ein Bestandteil
credentials-thumbnail = Das Vorschaubild von Nummer { $number }
credentials-steps-left-out = Nur die ersten { $shown } von { $count } Dateien werden gezeigt.
credentials-row-role = Rolle
credentials-row-standing = Eigene Credentials
credentials-row-step_tool = Werkzeug
credentials-row-actions = Aktionen
credentials-row-step_signer = Angegebener Name des Signierers
credentials-row-time = Angegebene Zeit
credentials-role = { $relationship ->
    [parentOf] Geöffnet, um Nummer { $number } zu erstellen
    [componentOf] In Nummer { $number } eingesetzt
    [inputTo] Eine Eingabe für Nummer { $number }
   *[other] In Nummer { $number } verwendet
}
credentials-no-actions = Keine verzeichnet
credentials-more-actions = und { $count } mehr
credentials-action-with-notes = { $action } ({ $notes })

credentials-action = { $name ->
    [addedText] Text hinzugefügt
    [adjustedColor] Farbe oder Belichtung angepasst
    [color_adjustments] Farbe oder Belichtung angepasst
    [converted] Konvertiert
    [created] Erstellt
    [cropped] Beschnitten
    [deleted] Teilweise gelöscht
    [drawing] Darauf gezeichnet oder gemalt
    [edited] Bearbeitet
    [enhanced] Verbessert
    [filtered] Gefiltert
    [opened] Geöffnet
    [orientation] Gedreht oder gespiegelt
    [placed] Anderes Bild eingesetzt
    [published] Veröffentlicht
    [redacted] Angaben entfernt
    [removed] Eingesetztes Bild entfernt
    [repackaged] Neu verpackt
    [resized] Skaliert
    [transcoded] Umkodiert
    [unknown] Auf nicht verzeichnete Weise verändert
    [watermarked] Mit Wasserzeichen versehen
   *[other] { $name }
}

credentials-source = { $name ->
    [trainedAlgorithmicMedia] generative KI
    [compositeWithTrainedAlgorithmicMedia] teils durch generative KI
    [compositedWithTrainedAlgorithmicMedia] teils durch generative KI
    [compositeSynthetic] teils durch generative KI
    [digitalCapture] Kameraaufnahme
    [computationalCapture] Kameraaufnahme, aus mehreren Einzelbildern berechnet
    [compositeCapture] aus mehreren Aufnahmen zusammengesetzt
    [composite] zusammengesetzt
    [algorithmicallyEnhanced] algorithmisch verbessert
    [algorithmicMedia] von einem Algorithmus erzeugt
    [digitalCreation] am Computer erstellt
    [humanEdits] von einem Menschen bearbeitet
    [screenCapture] Screenshot
   *[other] { $name }
}
