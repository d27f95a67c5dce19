cloned-title = Parties répétées
cloned-fakes = photos comportant une partie répétée
cloned-says = { $parts ->
    [one] { $times ->
        [2] Une partie apparaît deux fois, et a peut-être été copiée.
       *[other] Une partie apparaît { $times } fois, et a peut-être été copiée.
    }
   *[other] { $parts } parties apparaissent plus d’une fois, et ont peut-être été copiées.
}
cloned-caveat = C’est une piste, pas une preuve : des choses peuvent aussi se répéter dans la scène elle-même.
cloned-next-step = Zoomez sur les zones reliées, et cherchez des détails fortuits identiques, comme une tache ou un pli. Demandez ensuite le fichier original.
cloned-published = { $parts ->
    [one] { $times ->
        [2] Une analyse automatique avec SpliceCheck a constaté qu’une partie de cette image apparaît deux fois, ce qui peut être le signe d’une copie au sein de l’image.
       *[other] Une analyse automatique avec SpliceCheck a constaté qu’une partie de cette image apparaît { $times } fois, ce qui peut être le signe d’une copie au sein de l’image.
    }
   *[other] Une analyse automatique avec SpliceCheck a constaté que { $parts } parties de cette image apparaissent plus d’une fois, ce qui peut être le signe d’une copie au sein de l’image.
}
