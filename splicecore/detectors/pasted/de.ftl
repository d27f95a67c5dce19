pasted-title = Eingefügte Bereiche
pasted-fakes = Fotos mit eingefügtem Teil
pasted-says = { $count ->
    [one] Ein Bereich könnte eingefügt worden sein.
   *[other] { $count } Bereiche könnten eingefügt worden sein.
}
pasted-caveat = Das ist ein Hinweis, kein Beweis: Retusche oder ein farbkräftiges oder scharfes Motiv kann genauso aussehen.
pasted-next-step = Zoomen Sie an die umrandeten Kanten, und suchen Sie dann eine frühere Fassung oder bitten Sie um die Originaldatei.
pasted-published = { $count ->
    [one] Eine automatische Prüfung mit SpliceCheck markierte eine Stelle dieses Bildes als möglicherweise eingefügt oder retuschiert.
   *[other] Eine automatische Prüfung mit SpliceCheck markierte { $count } Stellen dieses Bildes als möglicherweise eingefügt oder retuschiert.
}
