copies-this = Diese Fassung
copies-other = Die andere Fassung
copies-too-plain = { $which ->
        [first] Das erste Bild ist zu klein oder zu detailarm für einen Abgleich.
       *[second] Das zweite Bild ist zu klein oder zu detailarm für einen Abgleich.
    } Suchen Sie eine größere Fassung oder eine, die mehr zeigt.

copies-changed = { $count ->
    [one] Die beiden Fassungen unterscheiden sich in einem Bereich.
   *[other] Die beiden Fassungen unterscheiden sich in { $count } Bereichen.
}
copies-unchanged = Kein Unterschied gefunden in dem Teil, den beide Fassungen zeigen.
copies-unrelated = Nicht dasselbe Bild: Nichts in den beiden ließ sich einander zuordnen.
copies-shared-frame = Nicht dasselbe Bild: Die Fotos sind verschieden, nur die Umrahmung ist gleich.
copies-second-shot = Wahrscheinlich eine zweite Aufnahme derselben Szene, keine Fassung desselben Fotos.

copies-means-edit = Der Rest ist genau deckungsgleich, die Kamera hat sich also nicht bewegt. Das deutet auf eine Bearbeitung oder auf ein hinzugefügtes Logo oder eine Beschriftung hin. SpliceCheck kann das nicht von zwei Bildern einer fest stehenden Kamera unterscheiden, zwischen denen sich etwas bewegt hat.
copies-means-mostly-changed = Das meiste von dem, was beide zeigen, ist verschieden. Ein Teil des einen könnte in eine andere Szene gesetzt worden sein, oder es sind zwei Aufnahmen mit Gemeinsamkeiten. Was davon zutrifft, kann SpliceCheck nicht sagen.
copies-means-perspective = Die Perspektive ist anders. Es könnte eine zweite Aufnahme sein oder ein Foto von einem Abzug oder Bildschirm. SpliceCheck kann nicht sagen, ob die Unterschiede Bearbeitungen sind.
copies-means-unchanged = Beide könnten auf ein bereits bearbeitetes Bild zurückgehen. Änderungen an Tonwerten oder Farben des ganzen Bildes zählen nicht, und eine sehr schwache oder winzige Änderung kann übersehen werden.
copies-means-unrelated = Ein kleines Stück des einen könnte dennoch im anderen verwendet worden sein, oder sie zeigen eine Szene von weit auseinanderliegenden Standpunkten. Vergleichen Sie mit bloßem Auge.
copies-means-shared-frame = Seite, Logo oder Schrift sind in beiden deckungsgleich. Es könnten zwei Posts oder zwei Momente einer Sendung sein, oder ein Foto könnte gegen das andere ausgetauscht worden sein. Was davon zutrifft, kann SpliceCheck nicht sagen.
copies-means-shifted = Im ganzen Bild sind die Dinge leicht gegeneinander verschoben, wie wenn sich Kamera oder Motiv bewegen. Unterschiede sind zu erwarten, daher ist keiner umrandet.
copies-means-bent = So sieht auch ein Bild aus, das in einem Bildprogramm verzerrt oder verformt wurde. Vergleichen Sie mit bloßem Auge.
copies-very-small = Eine Fassung ist sehr klein, daher können nur große Änderungen auffallen.
copies-no-original = Das sagt nicht, welche Fassung das Original ist.
copies-beside-the-check = Die Prüfung eines einzelnen Fotos hat keine andere Fassung zum Vergleich und übersieht oft, was sich hier zeigt.
copies-next-step = Finden Sie heraus, wo und wann jede Fassung zuerst erschien, und bitten Sie die Quelle um die Originaldatei.

copies-same-size = Beide Fassungen zeigen die Dinge etwa gleich groß.
copies-this-larger = Diese Fassung ist größer: Sie zeigt die Dinge { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) }-mal so breit.
copies-other-larger = Die andere Fassung ist größer: Sie zeigt die Dinge { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) }-mal so breit.
copies-compression-unknown = Die Dateien verraten nicht, welche weniger komprimiert ist.
copies-same-compression = Beide wurden zuletzt mit etwa gleicher Kompression gespeichert.
copies-this-finer = Diese Fassung wurde beim letzten Speichern weniger komprimiert.
copies-other-finer = Die andere Fassung wurde beim letzten Speichern weniger komprimiert.
copies-this-lacks = Dieser Fassung fehlen { $share } dessen, was die andere zeigt.
copies-other-lacks = Der anderen Fassung fehlen { $share } dessen, was diese zeigt.
copies-mirrored = Eine Fassung ist das Spiegelbild der anderen.
copies-turned = Eine Fassung ist gegenüber der anderen um { $degrees }° gedreht.
copies-size = { $width }×{ $height } Pixel
copies-jpeg = { copies-size }, JPEG-Qualität etwa { $quality }
copies-lossy = { copies-size }, { $format }, verlustbehaftet
copies-lossless = { copies-size }, { $format }, verlustfrei

copies-place = { $cell ->
    [top-left] oben links
    [top-centre] oben
    [top-right] oben rechts
    [middle-left] links
    [middle-centre] in der Mitte
    [middle-right] rechts
    [bottom-left] unten links
    [bottom-centre] unten
    [bottom-right] unten rechts
   *[across] quer über das Bild
}

copies-best-changed = { $count ->
    [one] Weicht { $place } von der besten Fassung ab.
   *[other] Weicht in { $count } Bereichen von der besten Fassung ab, der größte { $place }.
}
copies-best-unchanged = Kein Unterschied zur besten Fassung gefunden.
copies-best-unrelated = Ließ sich nicht mit der besten Fassung zur Deckung bringen.
copies-best-second-shot = Wahrscheinlich eine zweite Aufnahme der Szene.

copies-legend = Umrandet: Die Fassungen weichen ab. Schraffiert: nur in einer zu sehen.
copies-thumbnail-left-out = Die Bilder sind ausgelassen: Ein Vorschaubild kann zeigen, was weggeschnitten wurde.
copies-second-shot-legend = Schraffiert: nur in einer Aufnahme zu sehen.
copies-picture-title = SpliceCheck: { $title }

copies-report-title = Vergleich mit einer anderen Fassung
copies-report-name = Dateiname der anderen Fassung
copies-report-hash = SHA-256 der anderen Fassung
copies-report-difference = Unterschied
copies-report-corner = Links, oben (Pixel dieser Fassung)

copies-page-title = Fassungen vergleichen
copies-page-lead = Sehen Sie, was sich geändert hat. Öffnen Sie die fragliche Fassung, und fügen Sie eine zweite hinzu, etwa eine frühere.
copies-drop = Andere Fassung hier ablegen
copies-drop-hint = Sie darf beschnitten, skaliert, gedreht, gespiegelt, getönt oder Teil eines Screenshots sein.
copies-drop-another = Mit weiterer Fassung vergleichen
copies-remove = Andere Fassung entfernen
copies-search = Frühere Fassung suchen
copies-comparing = Fassungen werden verglichen
copies-make-report = Bericht mit Vergleich erstellen
copies-region = **Bereich { $number }**, { $place }: { $share } des Fotos
copies-files = Die beiden Dateien
copies-file = { $title }: { $name }
copies-other-note = Die andere Fassung: { $note }
