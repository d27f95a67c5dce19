copies-this = Esta copia
copies-other = La otra copia
copies-too-plain = { $which ->
        [first] La primera imagen es demasiado pequeña o demasiado lisa para emparejarla con otra.
       *[second] La segunda imagen es demasiado pequeña o demasiado lisa para emparejarla con otra.
    } Busque una copia más grande, o una que muestre más.

copies-changed = { $count ->
        [one] Las dos copias difieren en una zona.
       *[other] Las dos copias difieren en { $count } zonas.
    }
copies-unchanged = No se encontraron diferencias en la parte que muestran ambas copias.
copies-unrelated = No es la misma imagen: no se pudo emparejar nada entre las dos.
copies-shared-frame = No es la misma imagen: las fotos difieren y solo comparten el marco.
copies-second-shot = Probablemente es una segunda toma de la misma escena, no una copia.

copies-means-edit = El resto coincide exactamente, así que la cámara no se movió. Eso apunta a una edición, o a un logotipo o texto añadido. SpliceCheck no puede distinguirlo de dos fotogramas de una cámara fija entre los cuales algo se movió.
copies-means-mostly-changed = La mayor parte de lo que ambas muestran difiere. Puede que una parte de una se haya puesto en otra escena, o que sean dos tomas con algo en común. SpliceCheck no puede saber cuál es el caso.
copies-means-perspective = La perspectiva difiere. Puede ser una segunda toma, o la foto de una impresión o de una pantalla. SpliceCheck no puede saber si las diferencias son ediciones.
copies-means-unchanged = Ambas pueden proceder de una imagen que ya estaba editada. Los cambios de tono o color en toda la imagen no cuentan, y un cambio muy leve o diminuto puede pasar inadvertido.
copies-means-unrelated = Aun así, puede que un trozo pequeño de una se haya usado en la otra, o que muestren una misma escena desde puntos muy distantes. Compárelas a simple vista.
copies-means-shared-frame = La página, el logotipo o el texto coinciden en ambas. Pueden ser dos publicaciones o dos momentos de una misma emisión, o puede que una foto se haya cambiado por la otra. SpliceCheck no puede saber cuál es el caso.
copies-means-shifted = Las cosas se han desplazado un poco unas respecto de otras en toda la imagen, como ocurre cuando se mueve la cámara o el motivo. Las diferencias son de esperar, así que no se delinea ninguna.
copies-means-bent = Una imagen curvada o deformada en un editor también se ve así. Compárelas a simple vista.
copies-very-small = Una de las copias es muy pequeña, así que solo pueden verse cambios grandes.
copies-no-original = Esto no dice cuál de las copias es la original.
copies-beside-the-check = El análisis de una sola foto no tiene otra copia en la que apoyarse, y a menudo pasa por alto lo que aquí se ve.
copies-next-step = Averigüe dónde y cuándo apareció cada copia por primera vez, y pida a la fuente el archivo original.

copies-same-size = Ambas copias muestran las cosas más o menos al mismo tamaño.
copies-this-larger = Esta copia es más grande: muestra las cosas con { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } veces el ancho.
copies-other-larger = La otra copia es más grande: muestra las cosas con { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } veces el ancho.
copies-compression-unknown = Los archivos no indican cuál está menos comprimida.
copies-same-compression = Ambas se guardaron por última vez con una compresión parecida.
copies-this-finer = Esta copia se comprimió menos la última vez que se guardó.
copies-other-finer = La otra copia se comprimió menos la última vez que se guardó.
copies-this-lacks = A esta copia le falta { $share } de lo que muestra la otra.
copies-other-lacks = A la otra copia le falta { $share } de lo que muestra esta.
copies-mirrored = Una copia es la imagen en espejo de la otra.
copies-turned = Una copia está girada { $degrees }° respecto de la otra.
copies-size = { $width }×{ $height } píxeles
copies-jpeg = { copies-size }, calidad JPEG aproximada: { $quality }
copies-lossy = { copies-size }, { $format }, con pérdida
copies-lossless = { copies-size }, { $format }, sin pérdida

copies-place = { $cell ->
        [top-left] arriba a la izquierda
        [top-centre] en la parte superior
        [top-right] arriba a la derecha
        [middle-left] a la izquierda
        [middle-centre] en el centro
        [middle-right] a la derecha
        [bottom-left] abajo a la izquierda
        [bottom-centre] en la parte inferior
        [bottom-right] abajo a la derecha
       *[across] a lo largo de la imagen
    }

copies-best-changed = { $count ->
        [one] Difiere de la mejor copia { $place }.
       *[other] Difiere de la mejor copia en { $count } zonas; la mayor, { $place }.
    }
copies-best-unchanged = No se hallaron diferencias con la mejor copia.
copies-best-unrelated = No se pudo alinear con la mejor copia.
copies-best-second-shot = Probablemente es una segunda toma de la escena.

copies-legend = Delineado: las copias difieren. Rayado: solo lo muestra una copia.
copies-thumbnail-left-out = Se omiten las imágenes: una miniatura puede mostrar lo que se recortó.
copies-second-shot-legend = Rayado: solo lo muestra una toma.
copies-picture-title = SpliceCheck: { $title }

copies-report-title = Comparación con otra copia
copies-report-name = Su nombre
copies-report-hash = Su SHA-256
copies-report-difference = Diferencia
copies-report-corner = Izquierda, arriba (píxeles de esta copia)

copies-page-title = Comparar dos copias
copies-page-lead = Vea qué cambió. Abra la copia de la que duda y añada otra, por ejemplo una anterior.
copies-drop = Suelte aquí la otra copia
copies-drop-hint = Puede estar recortada, redimensionada, girada, en espejo, con otro tono o en una captura de pantalla.
copies-drop-another = Comparar con una copia distinta
copies-remove = Quitar la otra copia
copies-search = Buscar copia anterior
copies-comparing = Comparando las copias
copies-make-report = Crear informe con esta comparación
copies-region = **Zona { $number }**, { $place }: { $share } de la foto
copies-files = Los dos archivos
copies-file = { $title }: { $name }
copies-other-note = La otra copia: { $note }
