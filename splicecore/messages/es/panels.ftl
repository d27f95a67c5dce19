panels-name = Foto { $letter }
panels-overlay = Logotipo o texto
panels-as-one = Se eligió analizar toda la imagen como una sola foto.
panels-cropped = { $by_hand ->
    [yes] { $count ->
        [one] El recorte se hizo a mano, y solo se analizó esa parte de la imagen.
       *[other] Se recortaron { $count } fotos a mano, y cada una se analizó por separado.
    }
   *[no] { $count ->
        [one] Esta imagen contiene una foto, como una captura de pantalla o un meme. Solo se analizó la foto, no el texto ni nada de lo que la rodea. Una copia así suele estar redimensionada, por lo que una edición se nota menos que en el archivo de la propia foto.
       *[other] Esta imagen contiene { $count } fotos, y cada una se analizó por separado. Nada de esto indica que se tomaran en el mismo lugar o momento.
    }
}
panels-unassessed = { $count ->
    [one] Una de ellas es demasiado pequeña, está demasiado vacía o es sobre todo texto, así que la respuesta la deja fuera.
   *[other] { $count } de ellas son demasiado pequeñas, están demasiado vacías o son sobre todo texto, así que la respuesta las deja fuera.
}
panels-overlays = Lo que parece un logotipo o un texto superpuesto a la foto no es un hallazgo, y lo que tapa no se analizó.

panels-result-inconsistent = Hay una zona marcada
panels-result-nothing_found = No hay zonas marcadas
panels-result-cannot_assess = Calidad insuficiente para evaluar
panels-place = { $name } { $box }: { $result }.
panels-overlay-place = { panels-overlay } { $box }.
