maps-title-check = Todos os sinais juntos
maps-title-clones = Detalhe repetido
maps-title-difference = O que difere
maps-title-gu = Modelo de edições pequenas (GU)
maps-title-gg = Modelo de edições grandes (GG)
maps-title-box = A sua caixa, por padrão de ruído
maps-title-box_trace = A sua caixa, por rastro da câmera
maps-title-other = Regiões marcadas

maps-meaning-check = O mapa de onde saem as regiões coladas.
maps-meaning-clones = Áreas que coincidem com outra parte da foto mais do que costumam coincidir coisas que são apenas parecidas.

maps-low = { $method ->
    [clones] sem gêmea
   *[other] como o resto
}
maps-high = { $method ->
    [clones] tem gêmea
   *[other] diferente do resto
}
maps-caveat = Uma pista a seguir, não uma prova: fotos sem edição também podem mostrar pontos intensos.

maps-legend-title = SpliceCheck: { $title }
maps-legend-end = { $meaning } ({ NUMBER($value, maximumSignificantDigits: 3) })
maps-legend-unassessed = não avaliado: { $share }
maps-legend-one-cue = Um só mapa não dá uma resposta, por isso nenhuma região é contornada.
maps-legend-not-outlined = Neste mapa as regiões não são contornadas.
maps-legend-outlined = { $is_default ->
    [yes] Contornado: regiões acima do limiar padrão.
   *[no] Contornado: regiões acima de um limiar de { NUMBER($threshold, maximumSignificantDigits: 3) } (o padrão é { NUMBER($default, maximumSignificantDigits: 3) }).
}
maps-legend-none = { $is_default ->
    [yes] Nenhuma região acima do limiar padrão.
   *[no] Nenhuma região acima de um limiar de { NUMBER($threshold, maximumSignificantDigits: 3) } (o padrão é { NUMBER($default, maximumSignificantDigits: 3) }).
}
