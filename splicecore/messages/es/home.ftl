home-title = Analizar una foto
home-purpose = Vea si una imagen muestra indicios de edición o de IA, y dónde.
home-checking = Analizando la foto
home-elsewhere = **El análisis principal dice: { $answer }.** { $finding }
home-go-back = Ir a “Analizar una foto”

home-next-step = **Siguiente paso.** { $step }
home-to-conclusion = Su conclusión
home-to-details = Detalles
home-to-story = Usar en noticia
home-to-report = Crear informe
home-to-cropping = ¿Está mal un marco azul?
home-to-box = ¿Duda de un área? Use un recuadro
home-region = **Zona { $number }**, { $share } de la foto
home-box-region = Recuadrar esta zona
home-unnumbered = { $count ->
    [one] La zona más pequeña está delineada sin número.
   *[other] Las { $count } más pequeñas están delineadas sin número.
}
home-found = Qué se encontró
home-worth = Qué valor tiene

home-show = Mostrar
home-maps = Mapas
home-view-photo = Foto
home-view-truth = Qué se cambió
home-truth = El contorno es la edición real, que se conoce porque este ejemplo se hizo para la aplicación.
home-outlined = Delineado: { $title }.

home-section-details = La respuesta completa y cuánto fiarse de ella
home-section-conclusion = Concluir y firmar
home-section-search = Buscar una copia anterior
home-section-facts = Datos del archivo
home-section-cropping = Corregir el recorte
home-section-story = Para su noticia
home-section-report = Informe para su editor

home-search = Una copia anterior es la forma más segura de ver qué se cambió. Si con la foto entera no encuentra nada, pruebe con una parte o con su imagen en espejo.
home-search-with = Buscar con
home-search-whole = Toda la imagen
home-search-box = Su recuadro
home-search-own = Un recorte propio
home-search-across = Bordes izquierdo y derecho
home-search-down = Bordes superior e inferior
home-search-mirrored = Imagen en espejo
home-search-sites = Copie la imagen y péguela en una búsqueda por imagen: { $links }
home-search-privacy = SpliceCheck no envía nada, y estos enlaces no contienen nada de su foto. Lo que usted pegue llega a esa empresa, que puede conservarlo. La copia no tiene metadatos, pero no busque con una imagen que pueda delatar a una fuente.
home-search-found = ¿Encontró una? Suéltela aquí para compararlas
home-search-cutting = Recortando la imagen
home-search-copied = Copiada. Péguela en la búsqueda por imagen de un sitio.
home-search-refused = Este navegador no permite que la página copie. Guarde la imagen y súbala.

home-facts-reading = Leyendo los metadatos del archivo
home-facts-no-thumbnail = No se encontró ninguna miniatura incrustada con la que comparar la foto.
home-facts-photo = La foto

home-crop = Enmarque cada foto sin el texto, las barras ni las otras fotos que la rodean.
home-crop-too-small = Esta imagen es demasiado pequeña para recortarla.
home-crop-picture = La imagen, con un marco alrededor de cada foto que se analizará
home-crop-across = { $name }: bordes izquierdo y derecho
home-crop-down = { $name }: bordes superior e inferior
home-crop-add = Añadir una foto
home-crop-remove = Quitar { $name }
home-crop-check = Analizar este recorte
home-crop-as-one = Analizar todo como una foto
home-crop-locate = Volver a localizar las fotos

home-tell = Qué contar
home-drawing = Dibujando la imagen

home-report = Una página con la respuesta, la imagen, qué valor tiene y el siguiente paso, seguida de los detalles. Se abre en cualquier navegador, sin conexión, y se imprime en PDF. Contiene una copia reducida de la foto y el nombre del archivo.
home-report-language = Idioma del informe
home-with-location = Incluir ubicación, nombres y pies de foto
home-with-location-why = Pueden delatar a una fuente.
home-with-thumbnails = Incluir las miniaturas del archivo
home-with-thumbnails-why = Pueden mostrar lo que se recortó.
home-with-other_copy = Mostrar la otra copia y su nombre
home-with-other_copy-why = El resultado se indica en ambos casos. Para mostrar una miniatura, marque también la casilla anterior.
home-with-appendix = Añadir un apéndice sobre los métodos
home-with-appendix-why = Todos los mapas y la opinión del clasificador. Tarda más.
home-download-report = Descargar el informe
home-making-report = Creando el informe
