facts-row-sha256 = SHA-256
facts-row-frame = Einzelbild bei
facts-row-video = SHA-256 des Videos
facts-row-format = Format
facts-row-size = Größe
facts-row-quality = JPEG-Qualität
facts-row-caption = Bildunterschrift
facts-row-creator = Urheber
facts-row-prompter = Prompt verfasst von
facts-row-credit = Bildnachweis
facts-row-camera = Kamera
facts-row-taken = Aufgenommen
facts-row-changed = Zuletzt geändert
facts-row-software = Software
facts-row-title = Titel
facts-row-source = Quelle
facts-row-copyright = Copyright
facts-row-contact = Kontakt des Urhebers
facts-row-instructions = Anweisungen
facts-row-comment = Kommentar
facts-row-prompt = Prompt
facts-row-damaged = Beschädigte Metadaten
facts-row-location = Standort

facts-format = { $lossy ->
   *[yes] { $format }, verlustbehaftet
    [no] { $format }, verlustfrei
}
facts-size = { $width }×{ $height } Pixel, { NUMBER($bytes, useGrouping: 1) } Byte
facts-quality = Etwa { $quality } von 100 (geschätzt, nur letzte Speicherung)
facts-no-zone = { $time } (keine Zeitzone gefunden)
facts-date-of-making = { $dates }, verzeichnet als Erstellungsdatum der Datei
facts-none-found = Nicht gefunden
facts-not-read = Nicht gefunden, aber ein Teil der Metadaten ist beschädigt
facts-left-out = In diesem Bericht ausgelassen

facts-part-header = Dateikopf
facts-part-text = Text
facts-part-exif = EXIF
facts-part-settings = Kameraeinstellungen
facts-part-gps = GPS-Position
facts-part-xmp = XMP
facts-part-iptc = IPTC
facts-part-thumbnail = Vorschaubild
facts-part-signed_thumbnail = Vorschaubild in den Credentials

facts-caveat = Fehlende Metadaten beweisen nichts: Die meisten Websites und Messenger entfernen sie. Vorhandene Metadaten lassen sich leicht ändern.
facts-private = Der Standort ist in diesem Bericht ausgelassen, ebenso alles, was einen Ort oder eine Quelle verraten könnte: Namen, Kontakte, Bildunterschriften, Kommentare, Prompts und die Namen anderer Dateien.
facts-thumbnail-hint = Zeigt es etwas, das im Foto fehlt, wurde das Foto später verändert.
facts-thumbnails-left-out = Die Datei enthält Vorschaubilder. Sie sind in diesem Bericht ausgelassen, weil sie zeigen können, was vom Foto weggeschnitten wurde.
