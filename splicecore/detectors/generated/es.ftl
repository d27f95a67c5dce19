generated-title = Parece creada con IA
generated-fakes = imágenes creadas con IA
generated-edited-fakes = fotos editadas con IA
generated-says = { $outlined ->
    [0] La imagen tiene el aspecto de las que crea la IA.
    [one] La foto delineada tiene el aspecto de las imágenes que crea la IA.
   *[other] Las { $outlined } fotos delineadas tienen el aspecto de las imágenes que crea la IA.
}
generated-published = { $outlined ->
    [0] Un análisis automático con SpliceCheck indicó que esta imagen puede haber sido creada con IA.
    [one] Un análisis automático con SpliceCheck indicó que una foto de esta imagen puede haber sido creada con IA.
   *[other] Un análisis automático con SpliceCheck indicó que { $outlined } fotos de esta imagen pueden haber sido creadas con IA.
}
generated-caveat = Es una pista, no una prueba: una foto real preparada, iluminada o retocada con esmero puede verse igual.
generated-next-step = Busque dónde apareció la imagen por primera vez y otras imágenes de la misma escena, y pida a la fuente el archivo original.

generated-medium-title = Parece una ilustración o un texto
generated-medium-says = Parece { $medium ->
    [drawing] un dibujo o una pintura
    [poster] un cartel o un gráfico
    [rendering] una imagen renderizada por ordenador
   *[text] una página de texto
}, y SpliceCheck no puede saber por los píxeles si una imagen así fue creada con IA.
generated-medium-caveat = La foto de una obra de arte o de un documento puede confundirse con el objeto mismo.
