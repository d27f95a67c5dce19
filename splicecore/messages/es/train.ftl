train-help = Ejecuta el ensayo del artículo de GKSWF en una carpeta de fotos y después ajusta con todas ellas un modelo, que se puede cargar en la página “Clasificar toda la foto” de la aplicación. Códigos de salida: 0 hecho, 2 nada con que entrenar o uso incorrecto, 3 no se pudo escribir una salida.
train-help-folder = con authentic/ y spliced/, o Au/ y Tp/
train-help-out = el archivo de modelo que se escribirá (.npz)
train-help-sweep = ensayar también bloques de todos los tamaños
train-help-extended = añade 255 características a las 12 del artículo, como el modelo incluido
train-help-block = en píxeles; por defecto: { $default }
train-help-k = el símbolo k; por defecto: { $default }
train-help-reading = por defecto: { $default }

train-reading = Leyendo
train-testing = Ensayando
train-skipped = Se omitió { $path }: { $reason }
train-copy = Es una copia de { $path }.
train-counts = Fotos sin editar: { $untouched }; con montaje: { $spliced }; omitidas: { $skipped }.
train-wrote = Se escribió el modelo en { $model } y el gráfico ROC en { $plot }.

train-splits = Media de cinco particiones 70/30
train-tpr = TPR
train-tnr = TNR
train-accuracy = Exactitud
train-auc = AUC
train-descriptor = GKSWF, bloques de { $block } px
train-format-alone = Solo el formato de archivo
train-table-alone = Solo el formato y la tabla JPEG
train-leak = En este conjunto, la forma en que se guardó un archivo delata su clase. Puede que el modelo haya aprendido eso y no qué es un montaje, así que la aplicación no se inclinará por ningún lado ni citará ninguna tasa para él. Guarde ambas clases de la misma forma y vuelva a entrenarlo.

train-unreadable-folder = No se puede leer la carpeta { $folder } ({ $cause }).
train-no-classes = { $folder } debe contener las carpetas authentic/ y spliced/ o, como CASIA, Au/ con Tp/ o Sp/.
train-too-few = Fotos encontradas: { $untouched } sin editar y { $spliced } con montaje. El entrenamiento necesita al menos { $fewest } de cada clase.
train-plot-not-replaced = El gráfico ROC reemplazaría a { $path }, que no es un gráfico anterior. Dé otro nombre de archivo a --out.
train-not-replaced = { $path } ya existe y no es un modelo que se pueda reemplazar. Dé otro nombre de archivo a --out.
