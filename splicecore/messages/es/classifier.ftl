classifier-headline-chance = Una lección, no una opinión: en sus ensayos, este clasificador no acertó más que una moneda al aire.
classifier-headline-untested = Una lección, no una opinión: este modelo no se ensayó con suficientes fotos.
classifier-headline-unfamiliar = Sin segunda opinión: esta foto no se parece a aquellas de las que aprendió el clasificador.
classifier-headline-leaky = Sin segunda opinión: puede que este modelo haya aprendido cómo se guardaron los archivos, y no qué es un montaje.
classifier-lesson = El método reduce la textura de toda la foto a un solo número, que no es una probabilidad: aquí, { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Su artículo toma ese número por un veredicto. Nunca acuse a nadie ni dé por buena una foto basándose en él.

classifier-spliced = Con montaje
classifier-not_spliced = Sin montaje
classifier-leans-spliced = { $slightly ->
    [yes] Una segunda opinión débil: se inclina ligeramente por “con montaje”.
   *[no] Una segunda opinión débil: se inclina por “con montaje”.
}
classifier-leans-not_spliced = { $slightly ->
    [yes] Una segunda opinión débil: se inclina ligeramente por “sin montaje”.
   *[no] Una segunda opinión débil: se inclina por “sin montaje”.
}
classifier-caveat = Juzga la textura de toda la foto y no puede mostrar dónde hay una edición. Nunca acuse a nadie ni dé por buena una foto basándose en esta opinión.

classifier-record = { $tests ->
    [own] En las fotos de ensayo de este modelo, la mitad de ellas falsas, un resultado así acertó cerca de { $tenths } de cada 10 veces.
    [any] En copias de todo tipo, la mitad de ellas falsas, un resultado así acertó cerca de { $tenths } de cada 10 veces.
   *[band] En copias como esta, la mitad de ellas falsas, un resultado así acertó cerca de { $tenths } de cada 10 veces.
}
classifier-record-measured = { $side ->
    [spliced] { classifier-record } Donde hay menos fotos falsas, se equivoca más a menudo.
   *[not_spliced] { classifier-record }
}
classifier-record-chance = { classifier-record } Una moneda al aire podría acertar lo mismo.
classifier-record-untested = No hubo suficientes fotos de ensayo con un resultado así para decir con qué frecuencia acierta.
classifier-record-unfamiliar = Su número no significa nada aquí.
classifier-record-leaky = En su conjunto de entrenamiento, la forma en que se guardó un archivo delata su clase, así que sus ensayos no dicen nada de cuánto acierta. Guarde ambas clases de la misma forma y vuelva a entrenarlo.
classifier-record-unvetted = Este modelo es de una versión anterior, que no registraba si la forma en que se guardaron sus fotos delataba su clase. Vuelva a entrenarlo para saber con qué frecuencia acierta.

classifier-no-stand-in = El clasificador es demasiado débil para sustituir al análisis principal.
classifier-adds-nothing = El clasificador no aporta nada aquí. Guíese por el análisis principal.
classifier-beside-signs_of_editing = { $side ->
    [spliced] Los dos apuntan en el mismo sentido, pero el clasificador es demasiado débil para confirmar nada.
   *[not_spliced] Los dos discrepan. El clasificador promedia toda la foto, donde una sola parte editada apenas se nota. Guíese por el análisis principal.
}
classifier-beside-nothing_found = { $side ->
    [spliced] Los dos discrepan. El clasificador solo ve la textura general, que cambia mucho más por el motivo y la compresión que por una edición. Guíese por el análisis principal.
   *[not_spliced] Los dos apuntan en el mismo sentido, pero eso no da por buena la foto: ambos pasan por alto muchas ediciones.
}

classifier-margin = El margen de la SVM es { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }; por encima de 0 está el lado del montaje. Entre imágenes como las de su entrenamiento, eso equivale a una probabilidad de montaje de { $probability }.
classifier-test-own = En la validación cruzada de este modelo, un margen de este signo acertó en { $right }.
classifier-test-any = En nuestro ensayo con copias de todo tipo, un margen de este signo acertó en { $right }. { classifier-test-photos }
classifier-test-band = En nuestro ensayo con { $copies }, un margen de este signo acertó en { $right }. { classifier-test-photos }
classifier-test-photos = Las fotos falsas fueron hechas por personas y publicadas en la web, y cada fuente aportó tantas fotos sin editar como falsas.

classifier-untouched = Sin editar
classifier-this-photo = Esta foto
classifier-coin-toss = Una moneda al aire
classifier-curve = { $name } ({ NUMBER($auc, minimumFractionDigits: 2, maximumFractionDigits: 2) })
classifier-flagged = Fotos sin editar señaladas
classifier-found = Montajes detectados
classifier-feature-mean = Media de { $channel }
classifier-feature-variance = Varianza de { $channel }
classifier-feature-skewness = Asimetría de { $channel }
classifier-feature-kurtosis = Curtosis de { $channel }

classifier-photo-too-small = Esta foto es demasiado pequeña para el clasificador, que compara bloques de { $block }×{ $block } píxeles. Busque una copia más grande.
classifier-make-anew = Cree uno nuevo con `splicecheck train`.
classifier-model-damaged = Este archivo de modelo está dañado. { classifier-make-anew }
classifier-model-foreign = Este archivo no es un modelo del clasificador de SpliceCheck. { classifier-make-anew }
classifier-model-too-large = Este modelo es demasiado grande: el límite es de { $megabytes } MB, descomprimido. Entrénelo con menos fotos.
classifier-model-too-new = Este modelo tiene la versión de formato { $version }, y este SpliceCheck lee hasta la versión { $newest }. Actualice SpliceCheck.

classifier-title = Clasificar toda la foto
classifier-lead = Vea cómo mide un método publicado la textura de una foto, y qué valor tiene eso.
classifier-measuring = Midiendo la textura
classifier-own-in-use = Esto procede de su propio modelo: { $name }
classifier-gauge = Indicador: la aguja está del lado “{ $side }”

classifier-textures = Qué mide el clasificador
classifier-textures-note = La textura de cada cuadrado de { $block }×{ $block } píxeles: los de más detalle son blancos. No son mapas de sospecha. Cada uno se reduce a cuatro números, que forman las doce características del artículo.
classifier-texture = Mapa de textura: { $channel }
classifier-channel-Y = Brillo
classifier-channel-Cb = Azul–amarillo
classifier-channel-Cr = Rojo–verde

classifier-details = Detalles
classifier-method = El método es una máquina de vectores de soporte (SVM) sobre 12 características de la función de Whittaker generalizada de símbolo k (GKSWF), en brillo (Y), azul–amarillo (Cb) y rojo–verde (Cr). Su número es el margen de la SVM.
classifier-extended = Este modelo añade { $count } características a las 12 del artículo: sobre el detalle más fino y más grueso, las diferencias entre cuadrados vecinos y los bordes más nítidos.
classifier-scatter = Esta foto entre las de entrenamiento
classifier-scatter-note = Dos de las doce características. Donde los dos tipos se mezclan, la textura no permite distinguirlos.
classifier-axis-across = Horizontal
classifier-axis-up = Vertical
classifier-roc = Detecciones frente a falsas alarmas (ROC)
classifier-roc-note = Cuanto más se acerca una curva a la esquina superior izquierda, mejor. Entre paréntesis figura el área bajo ella (AUC): 1 es perfecto. El modelo no aprendió de estas fotos.
classifier-set = { $name ->
    [own] Sus propias fotos, reservadas
    [Contest] Concurso
    [Viral] Virales
   *[other] { $name }
}
classifier-features = Las 12 características
classifier-column-feature = Característica
classifier-column-value = Valor
classifier-download = Descargar características (CSV)

classifier-own = Usar un modelo propio
classifier-own-advice = `splicecheck train FOLDER --out MODEL.npz` ajusta un modelo con sus propias fotos. Solo se aplica a esta página, y solo en su pestaña.
classifier-own-file = El archivo del modelo (.npz)
classifier-own-drop = Volver al modelo incluido
