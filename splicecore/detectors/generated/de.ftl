generated-title = Wirkt KI-erzeugt
generated-fakes = KI-erzeugten Bildern
generated-edited-fakes = mit KI bearbeiteten Fotos
generated-says = { $outlined ->
    [0] Das Bild sieht aus wie Bilder, die KI erzeugt.
    [one] Das umrandete Foto sieht aus wie Bilder, die KI erzeugt.
   *[other] Die { $outlined } umrandeten Fotos sehen aus wie Bilder, die KI erzeugt.
}
generated-published = { $outlined ->
    [0] Eine automatische Prüfung mit SpliceCheck ergab, dass dieses Bild von KI erzeugt sein könnte.
    [one] Eine automatische Prüfung mit SpliceCheck ergab, dass ein Foto in diesem Bild von KI erzeugt sein könnte.
   *[other] Eine automatische Prüfung mit SpliceCheck ergab, dass { $outlined } Fotos in diesem Bild von KI erzeugt sein könnten.
}
generated-caveat = Das ist ein Hinweis, kein Beweis: Ein echtes Foto, das sorgfältig inszeniert, ausgeleuchtet oder retuschiert wurde, kann genauso aussehen.
generated-next-step = Suchen Sie, wo das Bild zuerst erschien und ob es weitere Bilder derselben Szene gibt, und bitten Sie die Quelle um die Originaldatei.

generated-medium-title = Wirkt wie Grafik oder Text
generated-medium-says = Das sieht aus wie { $medium ->
    [drawing] eine Zeichnung oder ein Gemälde
    [poster] ein Plakat oder eine Grafik
    [rendering] ein Computer-Rendering
   *[text] eine Textseite
}, und SpliceCheck kann an den Pixeln nicht erkennen, ob KI ein solches Bild erzeugt hat.
generated-medium-caveat = Das Foto eines Kunstwerks oder Dokuments kann für die Sache selbst gehalten werden.
