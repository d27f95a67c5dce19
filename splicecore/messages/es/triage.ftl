triage-title = Triaje de fotos
triage-purpose = Analice un lote de una vez y vea cuáles mirar primero.
triage-drop = Suelte aquí fotos, o un ZIP de fotos
triage-limits = Hasta { $files } archivos y { $held } MB en total. Un archivo o ZIP puede tener { $each } MB, y un ZIP puede ocupar { $unpacked } GB descomprimido. Permanecen en memoria y no se guardan.
triage-full-bytes = No se añadió, porque la lista admite como máximo { $megabytes } MB. { triage-full-advice }
triage-full-files = No se añadió, porque la lista admite como máximo { $count } archivos. { triage-full-advice }
triage-full-advice = Descargue la tabla y vacíe la lista, o use la línea de comandos con la carpeta.
triage-clear = Vaciar la lista
triage-cleared = Se vació la lista. Puede recuperarla mientras no añada archivos nuevos ni la borre.
triage-undo = Deshacer
triage-erase = Borrarla ahora

triage-checking = Analizando la siguiente foto
triage-checking-progress = Analizadas: { $done } de { $total }
triage-comparing = Comparando la siguiente copia
triage-comparing-progress = Copias comparadas: { $done } de { $total }
triage-reading = Leyendo el archivo

triage-order = Orden de la lista
triage-order-suspicion = Más sospechosas primero
triage-order-name = Por nombre
triage-order-folder = Por carpeta
triage-order-unchecked = Sin analizar primero
triage-filter = Mostrar solo
triage-hide-done = Ocultar lo hecho
triage-none-shown = No queda ningún archivo que mostrar. Cambie el filtro para ver los demás.
triage-download = { $is_filtered ->
    [yes] Descargar la tabla completa: { $count } (CSV)
   *[no] Descargar la tabla (CSV)
}
triage-caveat = Un indicio es una pista, no una prueba, y ninguna respuesta da por buena una foto. Las flechas recorren la lista, Enter abre una foto y D la marca como hecha.
triage-tally = { $answer }: **{ $count }**
triage-tally-differing = Copias que difieren de la mejor copia de su imagen: **{ $count }**
triage-some-unchecked = No se pudieron analizar todos los archivos. Cada uno de los que faltan tiene una fila que dice por qué.
triage-unlisted = Otros archivos que no se añadieron y no tienen fila: { $count }

triage-done = Hecho
triage-unchecked = Sin analizar
triage-waiting = Aún sin analizar: esta tabla se descargó mientras la lista todavía se estaba procesando.
triage-refused = { $cause }
triage-failed = SpliceCheck falló con este archivo. Por favor, informe de este error: { $error }
triage-garbled-name = El ZIP no indica cómo está codificado este nombre, así que puede verse mal.
triage-own-notes = Sus notas: { $notes }
triage-best-copy = Imagen { $picture }: la mejor de { $count } copias por detalle y compresión. No tiene por qué ser la original.
triage-lesser-copy = Imagen { $picture }. { $compared }
triage-not-compared = Aún sin comparar.
triage-not-comparable = No se pudo comparar con la mejor copia: { $cause }
