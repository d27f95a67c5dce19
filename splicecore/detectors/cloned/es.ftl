cloned-title = Partes repetidas
cloned-fakes = fotos con una parte repetida
cloned-says = { $parts ->
    [one] { $times ->
        [2] Una parte aparece dos veces y puede haber sido copiada.
       *[other] Una parte aparece { $times } veces y puede haber sido copiada.
    }
   *[other] { $parts } partes aparecen más de una vez y pueden haber sido copiadas.
}
cloned-caveat = Es una pista, no una prueba: las cosas también pueden repetirse en la propia escena.
cloned-next-step = Amplíe las zonas unidas y busque detalles casuales que coincidan, como una mancha o un pliegue. Después pida el archivo original.
cloned-published = { $parts ->
    [one] { $times ->
        [2] Un análisis automático con SpliceCheck encontró que una parte de esta imagen aparece dos veces, lo que puede ser indicio de que se copió dentro de la imagen.
       *[other] Un análisis automático con SpliceCheck encontró que una parte de esta imagen aparece { $times } veces, lo que puede ser indicio de que se copió dentro de la imagen.
    }
   *[other] Un análisis automático con SpliceCheck encontró que { $parts } partes de esta imagen aparecen más de una vez, lo que puede ser indicio de que se copiaron dentro de la imagen.
}
