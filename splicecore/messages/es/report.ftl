report-title = Informe de SpliceCheck
report-made = { DATETIME($time, dateStyle: "long", timeStyle: "short") } UTC
report-claim = La afirmación
report-source = Dirección de la fuente
report-notes = Notas
report-in-full = (texto completo en Detalles)
report-picture = { $is_marked ->
    [yes] La foto, con sus zonas numeradas
   *[no] La foto
}
report-outlined = Delineado
report-worth = Qué valor tiene
report-next-step = Siguiente paso
report-also = Además

report-details = Detalles
report-rates = Con qué frecuencia acierta
report-region = Zona
report-corner = Izquierda, arriba (píxeles)
report-size = Ancho × alto
report-share = Proporción de la foto
report-why = Por qué está marcada
report-panels = Qué se analizó
report-part = Parte de la imagen
report-result = Resultado
report-not-checked = Sin analizar
report-box = El recuadro examinado
report-box-place = Izquierda { $left }, arriba { $top }, { $width } × { $height } píxeles.
report-facts = Datos del archivo
report-name = Nombre del archivo:
report-thumbnail = La miniatura incrustada en el archivo.
report-limits = Límites
report-limits-text = Una zona marcada se procesó de forma distinta al resto, o repite otra. Eso ocurre al pegar, y también puede ocurrir con un retoque, un desenfoque, un texto añadido o el modo retrato de un teléfono. Ningún resultado de este informe dice quién cambió una foto ni por qué. Las tasas de error se midieron con fotos de ensayo y pueden ser distintas en fotos de otro tipo.
report-versions = Versiones
report-version = Versión { $version }, formato de informe { $format }
report-models = Modelos (SHA-256)
report-libraries = Bibliotecas
