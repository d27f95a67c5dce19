files-sideways = Die Metadaten der Datei sind beschädigt, das Foto könnte daher auf der Seite liegen.
files-brightened = Die Datei nutzt nur einen kleinen Teil ihres Tonwertumfangs und wurde daher aufgehellt.
files-transparent = Transparente Stellen werden auf Weiß gezeigt und nicht ausgewertet.
files-frames = Diese Datei enthält mehrere Einzelbilder. Nur das erste wird gezeigt und geprüft.
files-doubtful = Diese Datei könnte beschädigt sein: Ihre Daten enden nicht dort, wo ihr Bild endet. Ist ein Teil des Fotos verschoben oder verfärbt, verlassen Sie sich nicht auf das Ergebnis, und lassen Sie sich die Datei neu schicken.
files-metadata-ignored = Ein Teil der Metadaten ist beschädigt und wurde ignoriert.

files-empty = Diese Datei ist leer (0 Byte). Laden Sie sie erneut herunter, oder kopieren Sie sie noch einmal.
files-folder = Das ist ein Ordner, kein Foto. Wählen Sie eine Datei darin.
files-missing = Diese Datei wurde nicht gefunden. Prüfen Sie Namen und Ordner.
files-closed = Diese Datei ist nicht lesbar ({ $cause }). Kopieren Sie sie in einen eigenen Ordner.
files-damaged = Dieses Foto ist beschädigt oder unvollständig (abgeschnitten) und daher nicht lesbar. Laden Sie es erneut herunter, oder lassen Sie es sich neu schicken.
files-raw = Das ist eine RAW-Datei einer Kamera: Sensordaten, noch kein Bild. Nehmen Sie das JPEG, das die Kamera dazu gespeichert hat, oder exportieren Sie sie in voller Größe als TIFF oder PNG.
files-open-first = Öffnen Sie zuerst diese Datei, wählen Sie ein Bild darin, und fügen Sie dann die andere Fassung hinzu. Oder führen Sie `splicecheck analyze` damit aus.
files-pdf = Das ist ein PDF-Dokument, kein Foto. { files-open-first }
files-archive = Das ist ein ZIP-Archiv oder ein Office-Dokument, kein Foto. Öffnen Sie eine Word- oder PowerPoint-Datei für sich und ein ZIP unter „Viele Fotos sichten“.
files-web-page = Das ist eine Webseite oder eine Zeichnung, kein Foto. Öffnen Sie das Bild im Browser, und wählen Sie „Bild speichern unter“.
files-video = Das ist ein Video, kein Foto. { files-open-first }
files-playlist = Das ist eine Wiedergabeliste: Sie verweist nur auf andere Dateien, die SpliceCheck nie öffnet. Besorgen Sie die Datei des Videos selbst.
files-unknown = Diese Datei ist kein Bild in einem Format, das sich öffnen lässt. Wählen Sie ein Foto als JPEG, PNG, TIFF, WebP, HEIC, AVIF, BMP oder GIF.
files-unsupported = Dieses Bild ist so gespeichert, dass SpliceCheck es nicht lesen kann ({ $coding }). Öffnen Sie es in einem Bildprogramm, und speichern Sie es in voller Größe als PNG.
files-coding-within = { $coding } in { $format }
files-coding-photoshop = Photoshops eigenes Format
files-coding-uncompressed = unkomprimierte Daten
files-coding-numbered = Kompression Nummer { $number }
files-coding-deep-jpeg = JPEG mit { $bits } Bit je Farbwert
files-coding-rare-jpeg = verlustfreies, hierarchisches oder arithmetisches JPEG
files-coding-tiff-layout = TIFF mit { $samples } × { $bits } Bit je Pixel, in dieser Anordnung

files-no-memory = Dieser Computer hat zu wenig freien Arbeitsspeicher, um das Foto zu öffnen. Schließen Sie andere Programme, und versuchen Sie es erneut.
files-crop-it = Schneiden Sie das Bild ohne Skalieren auf den fraglichen Teil zu, und speichern Sie diesen als PNG.
files-too-many-bytes = Diese Datei ist zu groß: { NUMBER($size, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB, die Grenze liegt bei { $limit } MB. { files-crop-it } Ein Video kürzen Sie, ein Dokument teilen Sie auf.
files-too-many-pixels = Dieses Foto ist zu groß ({ $width }×{ $height } Pixel): Die Grenze liegt bei { $limit } Megapixeln. { files-crop-it }
files-far-too-many-pixels = Dieses Foto ist viel zu groß: Die Grenze liegt bei { $limit } Megapixeln. { files-crop-it }
files-too-costly = Dieses Foto ist zu groß für { $kind ->
        [webp] eine WebP- oder AVIF-Datei
        [jpx] eine JPEG-2000-Datei
        [heic] eine HEIC-Datei mit Transparenz
        [tiff] eine TIFF-Datei mit so wenigen Streifen
       *[cmyk] eine CMYK-Datei
    } ({ $width }×{ $height } Pixel): Die Grenze liegt bei { $limit } Megapixeln. Speichern Sie es als RGB-PNG, oder schneiden Sie es ohne Skalieren auf den fraglichen Teil zu.

files-box-malformed = Ein Rahmen besteht aus vier Zahlen: links, oben, Breite und Höhe, in Pixeln.
files-box-empty = Der Rahmen hat keine Fläche. Breite und Höhe müssen größer als null sein.
files-box-outside = Der Rahmen liegt ganz außerhalb des Fotos, das { $width }×{ $height } Pixel misst. Schieben Sie ihn auf die fragliche Stelle.
files-no-crop = Kein Foto ist markiert. Markieren Sie mindestens eines, oder lassen Sie die Fotos suchen.
files-crops-overlap = Zwei Ausschnitte überlappen sich um { $width }×{ $height } Pixel ab { $left }, { $top }. Rücken Sie ihre Ränder auseinander.
