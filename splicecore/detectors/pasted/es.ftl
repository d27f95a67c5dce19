pasted-title = Zonas pegadas
pasted-fakes = fotos con una parte pegada
pasted-says = { $count ->
    [one] Una zona puede haber sido pegada.
   *[other] { $count } zonas pueden haber sido pegadas.
}
pasted-caveat = Es una pista, no una prueba: un retoque, o un motivo muy vivo o nítido, puede verse igual.
pasted-next-step = Amplíe los bordes delineados; después busque una copia anterior o pida el archivo original.
pasted-published = { $count ->
    [one] Un análisis automático con SpliceCheck marcó un área de esta imagen como posiblemente pegada o retocada.
   *[other] Un análisis automático con SpliceCheck marcó { $count } áreas de esta imagen como posiblemente pegadas o retocadas.
}
