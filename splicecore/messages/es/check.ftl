check-band-lossless = imágenes que no muestran compresión
check-band-high = copias guardadas con alta calidad
check-band-medium = copias poco comprimidas
check-band-low = copias muy comprimidas
check-band-other = copias que pasaron por un formato web compacto o perdieron la mayoría de sus colores
check-band-rescaled = fotos dentro de capturas de pantalla y collages
check-band-small = copias pequeñas
check-band-video = fotogramas de video

check-grade-good = copias buenas
check-grade-worn = copias pequeñas, comprimidas o degradadas de otro modo

check-cue-camera_trace-title = Huella de la cámara
check-cue-camera_trace-meaning = Dónde difiere del resto el patrón fino que deja la cámara.
check-cue-camera_trace-low = como el resto
check-cue-camera_trace-high = distinto del resto
check-cue-jpeg_history-title = Historial JPEG
check-cue-jpeg_history-meaning = Dónde difieren del resto las señales de un guardado anterior en JPEG.
check-cue-jpeg_history-low = como el resto
check-cue-jpeg_history-high = distinto del resto
check-cue-scene-title = Encaje en la escena
check-cue-scene-meaning = Partes cuya luz, nitidez y contorno no casan con el resto, y si el conjunto parece un montaje. Las cosas reales también pueden parecer fuera de lugar, así que esto cuenta junto con las demás señales.
check-cue-scene-low = encaja
check-cue-scene-high = no encaja

check-too-small = Esta imagen es demasiado pequeña para evaluarla ({ $width }×{ $height } píxeles; cada lado necesita al menos { $needed }). Busque una copia más grande, de ser posible el archivo original.
check-too-compressed = Esta copia está tan comprimida (calidad JPEG aproximada: { $quality }) que ha perdido hasta los contornos. Busque una copia mejor, de ser posible el archivo original.
check-blank = Esta imagen está vacía, o es casi toda negra, quemada, transparente o de color plano, así que no tiene grano de cámara que analizar. Compruebe que es el archivo correcto, o busque la foto original.
check-mostly-blank = Solo { $share } de esta imagen muestra algo que comparar; el resto es negro, quemado, transparente o de color plano. Busque la foto original.
check-all-covered = Esta imagen solo muestra logotipos o texto. Busque la foto original.
check-document = Esta imagen es sobre todo texto, como un documento o la captura de un mensaje. Un cambio de palabras o cifras no se notaría en sus píxeles. Si contiene una foto, corrija el recorte para analizar solo esa parte.
check-panels-unassessed = { $count ->
    [one] Solo cuenta la foto que hay dentro de este archivo, así que lo siguiente se refiere a esa parte. { $obstacle }
   *[other] No se puede evaluar ninguna de las fotos de este archivo. Lo siguiente se refiere a la más grande. { $obstacle }
}

check-other-traits = { $file } se ajustó con otros rasgos. Ejecute training.run.
check-other-release = { $file } es de otra versión. Vuelva a instalar SpliceCheck.
check-no-rates = Faltan las tasas medidas del análisis. Vuelva a instalar SpliceCheck.
