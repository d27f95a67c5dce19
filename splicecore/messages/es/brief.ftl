brief-says-nothing_found = Ninguna parte de la foto destaca.
brief-says-cannot_tell = En esta copia no quedan rastros suficientes.
brief-says-cannot_assess = Copia demasiado pequeña, comprimida o vacía para analizarla.
brief-says-document = Es sobre todo texto. Un cambio de palabras no se notaría: confírmelo con su autor.

brief-lead = { $alarms ->
    [0] Una pista, no una prueba: ocurre en menos de 1 de cada 100 fotos sin editar.
   *[other] Una pista, no una prueba: ocurre en cerca de { $alarms } de cada 100 fotos sin editar.
}
brief-not-proof = Una pista, no una prueba.
brief-worth-nothing_found = Eso no la da por buena: detectamos cerca de { $tenths } de cada 10 partes pegadas.
brief-worth-cannot_tell = Eso no la da por buena: la mayoría de las ediciones no se vería.
brief-misses-ai = Se nos escapa la mayoría de las ediciones con IA.
brief-no-word = Eso no confirma ni descarta nada.
brief-also = { $more ->
    [0] Además: { $title }.
   *[other] Además: { $title } (+{ $more }).
}

brief-byline = Según el archivo: { $facts }
brief-date = { DATETIME($date, dateStyle: "long") }

brief-next-earlier = Ahora: buscar copia anterior
brief-next-better = Ahora: buscar copia mejor
brief-next-compare = Ahora: comparar las copias
