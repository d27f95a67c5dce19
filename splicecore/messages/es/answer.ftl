answer-label-signs_of_ai = Indicios de IA
answer-label-signs_of_editing = Indicios de edición
answer-label-nothing_found = Sin hallazgos
answer-label-cannot_tell = No se puede saber
answer-label-cannot_assess = No se puede evaluar

answer-says-nothing_found = Ninguna zona destaca del resto de la foto.
answer-says-cannot_tell = Ninguna zona destaca, pero el análisis rara vez detecta una edición en una copia como esta.

answer-worth-nothing_found = Esto no da por buena la foto.
answer-worth-cannot_tell = Esto no da por buena la foto.
answer-worth-cannot_assess = Esto no confirma ni descarta que la imagen haya sido editada.

answer-next-signs_of_ai = Averigüe dónde apareció la imagen por primera vez y pida a la fuente el archivo original.
answer-next-signs_of_editing = Busque una copia anterior y pida a la fuente el archivo original.
answer-next-nothing_found = Busque una copia anterior con una búsqueda inversa de imágenes y siga verificando la fuente, la fecha y el lugar.
answer-next-cannot_tell = Busque una copia anterior o más grande con una búsqueda inversa de imágenes, o pida a la fuente el archivo de la cámara, enviado como documento.
answer-next-cannot_assess = { answer-next-cannot_tell }
answer-next-document = Pida a quien supuestamente lo escribió que confirme el texto, o busque la publicación original o una copia archivada. Si consigue una segunda imagen, compare las dos copias.
answer-next-phone = Los teléfonos guardan sus fotos en este formato, así que es poco probable que haya una copia mejor. Pida a la fuente las tomas de justo antes y después, y siga verificando la fecha y el lugar.

answer-finds = En copias como esta, cuente con que el análisis detecte { $shares }.
answer-share-of = { $tenths ->
    [0] menos de 1 de cada 10 { $fakes }
   *[other] cerca de { $tenths } de cada 10 { $fakes }
}
answer-false-alarms = { $alarms ->
    [0] Marca por error menos de 1 de cada 100 fotos sin editar.
   *[other] Marca por error cerca de { $alarms } de cada 100 fotos sin editar.
}
answer-blind-generated = SpliceCheck no detecta las imágenes creadas con IA, salvo que el archivo lleve una etiqueta.
answer-blind-ai_edited = SpliceCheck no detecta las ediciones hechas con IA.
answer-rare-generated = SpliceCheck pasa por alto la mayoría de las imágenes creadas con IA, salvo que el archivo lleve una etiqueta.
answer-rare-ai_edited = SpliceCheck pasa por alto la mayoría de las ediciones hechas con IA.
answer-limits = Ningún análisis de los píxeles puede ver si el pie de foto, la fecha o el lugar son falsos. Este pasa por alto muchas ediciones en copias reducidas o guardadas de nuevo, y las repeticiones pequeñas o sobre las que se pintó.

answer-no-rates = No se aplica ninguna tasa de error, porque no se pudieron evaluar los píxeles.
answer-band = Esta es una de las { $band }, así que se le aplican las tasas de las { $grade }.
answer-measured = En nuestros ensayos con { $fakes }, detectó { $found }. De las fotos sin editar, marcó { $flagged }.
answer-count = { $hits } de { $total } ({ $share }; intervalo del 95 %: de { $low } a { $high })
answer-quoted-low = Citamos menos de lo que detectamos, porque una herramienta rinde peor con imágenes que no ha visto.
