story-tag = Pista, no prueba
story-credit = Análisis automático de SpliceCheck
story-headline = { $answer }. { $says }
story-open-headline = Sin conclusión. { $says }
story-quoted = Un análisis automático con SpliceCheck indicó: “{ $says }”
story-twins-key = { $has_pasted ->
    [yes] Las áreas unidas por una línea coinciden, y un contorno blanco marca lo que puede haber sido pegado.
   *[no] Las áreas unidas por una línea coinciden.
}
story-false-alarms = { $alarms ->
    [0] En ensayos con copias similares, el análisis también marcó menos de 1 de cada 100 fotos sin editar.
   *[other] En ensayos con copias similares, el análisis también marcó cerca de { $alarms } de cada 100 fotos sin editar.
}
story-lead = { $alarms ->
    [0] Es una pista, no una prueba: en ensayos con copias similares, el análisis también marcó menos de 1 de cada 100 fotos sin editar, y no puede decir quién cambió una imagen ni por qué.
   *[other] Es una pista, no una prueba: en ensayos con copias similares, el análisis también marcó cerca de { $alarms } de cada 100 fotos sin editar, y no puede decir quién cambió una imagen ni por qué.
}

story-check-title = El análisis de los píxeles
story-headline-nothing_found = Sin conclusión: nada hallado y nada descartado
story-found-nothing_found = Un análisis automático con SpliceCheck no marcó nada en las partes de esta imagen que pudo evaluar.
story-worth-nothing_found = Eso no descarta una edición, el uso de IA ni un pie de foto erróneo: en copias como esta, el análisis puede pasar por alto cerca de { $missed } de cada 10 fotos con una parte pegada.
story-headline-cannot_tell = Sin conclusión: el análisis no permite saberlo
story-found-cannot_tell = Un análisis automático con SpliceCheck no permitió saber si esta imagen fue editada.
story-worth-cannot_tell = No marcó nada, pero pasa por alto la mayoría de las ediciones en copias como esta, así que eso no confirma ni descarta nada.
story-headline-cannot_assess = Sin conclusión: el análisis no puede evaluar esta copia
story-found-cannot_assess = Un análisis automático con SpliceCheck no pudo evaluar esta copia de la imagen, porque no contiene rastros suficientes.
story-worth-cannot_assess = Eso no confirma ni descarta que la imagen haya sido editada.
