joined-title = Dos imágenes unidas
joined-says = Parece que varias imágenes se tocan a lo largo de una línea recta, sin separación.
joined-caveat = Así se hace un collage, pero también un montaje: si se presenta como una sola escena, busque cada parte por separado.
joined-as-one = { $stands_out ->
    [yes] Al comprobarla también como una sola foto, una parte destaca del resto, como ocurriría en ambos casos.
   *[no] Al comprobarla también como una sola foto, ninguna parte destaca.
}
