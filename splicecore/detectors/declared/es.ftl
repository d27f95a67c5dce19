declared-title = La etiqueta del archivo
declared-caveat = { $signature ->
    [trusted] La etiqueta lleva la firma digital de un firmante reconocido, pero SpliceCheck no puede contrastar lo que afirma con la imagen.
    [valid] La etiqueta lleva una firma digital, pero SpliceCheck no pudo confirmar de quién, y no puede contrastar lo que afirma con la imagen.
    [expired] La etiqueta lleva una firma digital con un certificado caducado, y SpliceCheck no puede contrastar lo que afirma con la imagen.
   *[other] Cualquiera pudo haber escrito la etiqueta, y SpliceCheck no puede contrastar lo que afirma con la imagen.
}
declared-published = { $kind ->
    [generated] El archivo de esta imagen lleva una etiqueta que dice que fue creada con IA.
    [ai_edited] El archivo de esta imagen lleva una etiqueta que dice que fue editada con IA, lo que puede significar un cambio pequeño o uno grande.
    [composite] El archivo de esta imagen lleva una etiqueta que dice que se compuso a partir de varias imágenes.
   *[computer_made] El archivo de esta imagen lleva una etiqueta que dice que se creó en una computadora, no con una cámara.
}
declared-capture = Una captura de pantalla conserva pocos rastros de una foto. Pida el original.
declared-short-caveat = { $signature ->
    [trusted] Un firmante reconocido avala esa etiqueta.
    [valid] La etiqueta está firmada, pero no podemos confirmar por quién.
    [expired] La etiqueta está firmada, pero no podemos confirmar por quién.
   *[other] Cualquiera pudo escribir esa etiqueta.
}
declared-credentials = { $status ->
    [broken] Content Credentials rotas
   *[other] Content Credentials
}
declared-credentials-caveat = Las credenciales dicen quién firmó un archivo, no si lo que muestra ocurrió.
