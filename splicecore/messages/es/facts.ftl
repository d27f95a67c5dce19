facts-row-sha256 = SHA-256
facts-row-frame = Fotograma en
facts-row-video = SHA-256 del video
facts-row-format = Formato
facts-row-size = Tamaño
facts-row-quality = Calidad JPEG
facts-row-caption = Pie de foto
facts-row-creator = Autor
facts-row-prompter = Prompt escrito por
facts-row-credit = Crédito
facts-row-camera = Cámara
facts-row-taken = Fecha de la toma
facts-row-changed = Último cambio
facts-row-software = Programa
facts-row-title = Título
facts-row-source = Fuente
facts-row-copyright = Derechos de autor
facts-row-contact = Contacto del autor
facts-row-instructions = Instrucciones
facts-row-comment = Comentario
facts-row-prompt = Prompt
facts-row-damaged = Metadatos dañados
facts-row-location = Ubicación

facts-format = { $lossy ->
   *[yes] { $format }, con pérdida
    [no] { $format }, sin pérdida
}
facts-size = { $width }×{ $height } píxeles, { NUMBER($bytes, useGrouping: 1) } bytes
facts-quality = Cerca de { $quality } sobre 100 (estimada, solo del último guardado)
facts-no-zone = { $time } (no se encontró la zona horaria)
facts-date-of-making = { $dates }, que figura como fecha de creación del archivo
facts-none-found = No se encontró
facts-not-read = No se encontró, pero hay metadatos dañados
facts-left-out = Se omite en este informe

facts-part-header = cabecera
facts-part-text = texto
facts-part-exif = EXIF
facts-part-settings = ajustes de la cámara
facts-part-gps = posición GPS
facts-part-xmp = XMP
facts-part-iptc = IPTC
facts-part-thumbnail = miniatura
facts-part-signed_thumbnail = miniatura de las credenciales

facts-caveat = La falta de metadatos no prueba nada: la mayoría de los sitios web y las aplicaciones de mensajería los elimina. Los metadatos presentes son fáciles de cambiar.
facts-private = En este informe se omite la ubicación, y con ella todo lo que podría identificar un lugar o una fuente: nombres, contactos, pies de foto, comentarios, prompts y nombres de otros archivos.
facts-thumbnail-hint = Si muestra algo que la foto no muestra, la foto se modificó después.
facts-thumbnails-left-out = El archivo contiene miniaturas. Se omiten en este informe, porque pueden mostrar lo que se recortó de la foto.
