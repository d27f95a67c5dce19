marked-title = Geminis Zeichen
marked-says = Eine Ecke zeigt den Stern, den Googles Gemini auf Bilder setzt, die es erzeugt oder bearbeitet hat.
marked-published = Eine automatische Prüfung mit SpliceCheck fand in einer Ecke dieses Bildes den Stern, den Googles Gemini auf Bilder setzt, die es erzeugt oder bearbeitet hat.
marked-caveat = Das ist kein Beweis: Jeder kann das Zeichen auf ein Foto setzen, und es zeigt nicht, wie viel verändert wurde.
marked-next-step = Zoomen Sie hinein, um das Zeichen selbst zu sehen. Suchen Sie dann eine frühere Fassung ohne das Zeichen, denn Gemini setzt es auch auf Fotos, die es nur retuschiert hat.
marked-synthid = SpliceCheck kann SynthID, das unsichtbare Zeichen von Googles Generatoren, nicht lesen. Um darauf zu prüfen, fragen Sie die Gemini-App, ob das Bild mit Google-KI erstellt wurde. Dabei wird das Bild an Google gesendet.
