maps-title-check = Todos los indicios juntos
maps-title-clones = Detalle repetido
maps-title-difference = Lo que difiere
maps-title-gu = Modelo de ediciones pequeñas (GU)
maps-title-gg = Modelo de ediciones grandes (GG)
maps-title-box = Su recuadro, por patrón de ruido
maps-title-box_trace = Su recuadro, por huella de la cámara
maps-title-other = Zonas marcadas

maps-meaning-check = El mapa del que se obtienen las zonas pegadas.
maps-meaning-clones = Áreas que coinciden con otra parte de la foto más de lo que suelen coincidir las cosas que solo se parecen.

maps-low = { $method ->
    [clones] sin gemela
   *[other] como el resto
}
maps-high = { $method ->
    [clones] con gemela
   *[other] distinto del resto
}
maps-caveat = Una pista que seguir, no una prueba: las fotos sin editar también pueden mostrar puntos intensos.

maps-legend-title = SpliceCheck: { $title }
maps-legend-end = { $meaning } ({ NUMBER($value, maximumSignificantDigits: 3) })
maps-legend-unassessed = sin evaluar: { $share }
maps-legend-one-cue = Un solo mapa no da una respuesta, así que no se delinea ninguna zona.
maps-legend-not-outlined = En este mapa no se delinean zonas.
maps-legend-outlined = { $is_default ->
    [yes] Delineado: zonas sobre el umbral predeterminado.
   *[no] Delineado: zonas sobre un umbral de { NUMBER($threshold, maximumSignificantDigits: 3) } (el predeterminado es { NUMBER($default, maximumSignificantDigits: 3) }).
}
maps-legend-none = { $is_default ->
    [yes] Ninguna zona supera el umbral predeterminado.
   *[no] Ninguna zona supera un umbral de { NUMBER($threshold, maximumSignificantDigits: 3) } (el predeterminado es { NUMBER($default, maximumSignificantDigits: 3) }).
}
