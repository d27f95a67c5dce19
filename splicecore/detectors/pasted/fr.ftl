pasted-title = Zones collées
pasted-fakes = photos comportant une partie collée
pasted-says = { $count ->
    [one] Une zone a peut-être été collée.
   *[other] { $count } zones ont peut-être été collées.
}
pasted-caveat = C’est une piste, pas une preuve : une retouche, ou un sujet très coloré ou très net, peut avoir le même aspect.
pasted-next-step = Zoomez sur les bords entourés, puis cherchez une copie antérieure ou demandez le fichier original.
pasted-published = { $count ->
    [one] Une analyse automatique avec SpliceCheck a marqué une zone de cette image comme ayant peut-être été collée ou retouchée.
   *[other] Une analyse automatique avec SpliceCheck a marqué { $count } zones de cette image comme ayant peut-être été collées ou retouchées.
}
