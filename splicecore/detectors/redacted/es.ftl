redacted-title = Parte difuminada o tapada
redacted-says = { $count ->
    [one] Una parte parece difuminada, pixelada o tapada en negro a la vista de todos, como se hace para proteger a una persona.
   *[other] { $count } partes parecen difuminadas, pixeladas o tapadas en negro a la vista de todos, como se hace para proteger a las personas.
}
redacted-caveat = Eso no es indicio de engaño, pero lo que queda oculto no se pudo comprobar.
