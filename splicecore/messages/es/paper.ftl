paper-prefer-gu = Mejor para un objeto pequeño: aprende qué es habitual aquí y marca lo que no lo es.
paper-prefer-gg = Mejor cuando una parte grande puede ser ajena: divide la foto en dos grupos.
paper-blind-caveat = Ambos modelos reaccionan a lo que muestra una foto, como el cielo frente a las hojas, así que un área brillante no es por sí sola indicio de edición. Sugieren dónde mirar. Solo el análisis principal dice si hay indicios.

paper-blind-agrees = Este mapa delinea casi la misma área que el análisis principal.
paper-blind-partly = Este mapa solo coincide en parte con el análisis principal.
paper-blind-unmatched = No se delinea nada: este mapa no distingue lo que encontró el análisis principal.
paper-blind-nothing_found = No se delinea nada, porque el análisis principal no marcó ninguna zona.
paper-blind-only_clones = No se delinea nada: este mapa no puede ver una parte copiada dentro de una misma foto.
paper-blind-cannot_assess = No se delinea nada, porque el análisis principal no puede evaluar los píxeles de este archivo.

paper-why-agrees = { $count ->
    [one] El contorno es lo que mejor coincide en el mapa con la zona { $numbers }.
   *[other] El contorno es lo que mejor coincide en el mapa con las zonas { $numbers }.
}
paper-why-partly = { paper-why-agrees } Donde difieran, guíese por el análisis principal, que sopesa más rastros.
paper-why-unmatched = { $count ->
    [one] El análisis principal sopesa más rastros, y su hallazgo sobre la zona { $numbers } se mantiene.
   *[other] El análisis principal sopesa más rastros, y su hallazgo sobre las zonas { $numbers } se mantiene.
}
paper-why-nothing_found = Toda foto tiene áreas más brillantes en un mapa así, de modo que delinearlas acusaría también a fotos sin editar. Eso no descarta una edición.
paper-why-only_clones = El análisis principal encontró partes que se repiten, y ese hallazgo se mantiene. Una parte copiada de la misma foto tiene el patrón de la misma cámara, que es lo único que compara un mapa así.
paper-why-cannot_assess = El mapa se dibuja, pero no hay rastros suficientes para decir qué significa.
paper-clones-unseen = El mapa no puede ver las partes repetidas que se encontraron.
paper-blind-worth = Este mapa sigue al análisis principal, así que no es una segunda opinión.

paper-own-outline = { $count ->
    [0] Con su umbral, no se delinea nada.
   *[other] Con su umbral, se delinea { $share } de la foto.
}
paper-own-worth = Eso es una elección suya, no un hallazgo: con este umbral, también aparece un contorno en cerca de { $hundredths } de cada 100 fotos sin editar.

paper-box-pasted = Este recuadro contiene un área que puede haber sido pegada.
paper-box-cloned = Este recuadro contiene un área que también aparece en otro lugar de la foto.
paper-box-differs = Este recuadro difiere del resto más de lo que suelen diferir las áreas sin editar.
paper-box-nothing_found = Sin hallazgos en este recuadro.
paper-box-cannot_tell = Los píxeles no permiten saber qué pasa en este recuadro: rara vez lo permiten en una copia como esta.
paper-box-cannot_assess = Los píxeles no pueden decir nada sobre este recuadro.
paper-box-touches = { $count ->
    [one] Este recuadro solo toca el borde de la zona { $numbers }.
   *[other] Este recuadro solo toca el borde de las zonas { $numbers }.
}

paper-reason-pasted = { $count ->
    [one] Contiene, en todo o en parte, la zona { $numbers } del análisis principal.
   *[other] Contiene, en todo o en parte, las zonas { $numbers } del análisis principal.
}
paper-reason-cloned = { $count ->
    [one] El análisis principal encontró una gemela de la zona { $numbers }.
   *[other] El análisis principal encontró gemelas de las zonas { $numbers }.
} El mapa del recuadro no puede verlo, porque una parte copiada de la misma foto tiene el patrón de la misma cámara.
paper-reason-nothing_found = { $references ->
    [0] Se sopesaron todos los rastros del recuadro y se compararon con el resto de la foto.
    [one] Se sopesaron todos los rastros del recuadro y se compararon con su foto de referencia.
   *[other] Se sopesaron todos los rastros del recuadro y se compararon con sus fotos de referencia.
}
paper-reason-differs = { paper-reason-nothing_found } El análisis principal no marcó ninguna zona aquí: busca en toda la foto, así que exige más rastros que una pregunta sobre un solo lugar. Tómelo como una pista más débil.
paper-reason-cannot_assess = El análisis principal no evaluó nada más aquí: el recuadro está sobre un logotipo, sobre texto, fuera de la foto o donde hay muy poco detalle.
paper-stands-touched = { $count ->
    [one] El hallazgo del análisis principal sobre la zona { $numbers } se mantiene: recuádrela entera para examinarla.
   *[other] El hallazgo del análisis principal sobre las zonas { $numbers } se mantiene: recuadre una entera para examinarla.
}
paper-stands-outside = { $count ->
    [one] El hallazgo del análisis principal sobre la zona { $numbers } se mantiene: está fuera de este recuadro.
   *[other] El hallazgo del análisis principal sobre las zonas { $numbers } se mantiene: están fuera de este recuadro.
}
paper-stands-inside = { $count ->
    [one] Contiene la zona { $numbers } del análisis principal, y ese hallazgo se mantiene.
   *[other] Contiene las zonas { $numbers } del análisis principal, y ese hallazgo se mantiene.
}

paper-no-clearance = Eso no descarta una edición.
paper-worth-pasted = Este es el hallazgo del propio análisis principal, así que no es una segunda opinión.
paper-worth-cloned = { paper-worth-pasted }
paper-worth-differs = Se señala por error cerca de { $hundredths } de cada 100 recuadros puestos sobre objetos y cielos en fotos sin editar. Un recuadro puesto sobre un punto brillante de un mapa, o el mejor de muchos intentos, se señala más a menudo.
paper-worth-nothing_found = { paper-no-clearance } Cuente con que un recuadro bien colocado confirme cerca de { $tenths } de cada 10 ediciones tomadas de la web, y menos en copias reducidas o recomprimidas.
paper-worth-cannot_tell = Eso no descarta una edición: la mayoría pasa inadvertida en una copia así. Busque una mejor.
paper-worth-cannot_assess = No se aplica ninguna tasa de error, porque no se dio ninguna respuesta.

paper-details-scale = La puntuación máxima del mapa es { NUMBER($peak, minimumFractionDigits: 2, maximumFractionDigits: 2) }, y su umbral predeterminado, { NUMBER($threshold, minimumFractionDigits: 2, maximumFractionDigits: 2) }. En su escala, 0 es un área típica y 1 es un nivel que las fotos sin editar rara vez alcanzan.
paper-details-agreement = En el mejor caso, su contorno coincide con el del análisis en { NUMBER($agreement, minimumFractionDigits: 2, maximumFractionDigits: 2) }, donde 0 no es mejor que marcarlo todo y 1 es una coincidencia total.
paper-details-evidence = Los rastros del recuadro puntúan { NUMBER($score, minimumFractionDigits: 2, maximumFractionDigits: 2) }; por encima de 0 se considera que difiere.
paper-details-tests = En nuestros ensayos con ediciones tomadas de la web, el recuadro confirmó { $found }. De los recuadros en fotos sin editar, señaló { $alarms }.

paper-too-little-grain = Muy poco de esta imagen tiene grano de cámara que analizar: la mayor parte es negra, quemada o plana. Busque una copia más grande o mejor.
paper-no-trace = Esta foto está sobresaturada casi por completo, así que no tiene huella de la cámara. Compare por patrón de ruido, o use otra foto.
paper-needs-box = El método del recuadro necesita un recuadro: izquierda, arriba, ancho y alto, en píxeles.
paper-box-too-small = El recuadro es demasiado pequeño para juzgarlo. Cada lado debe medir al menos { $side } píxeles.
paper-box-too-large = El recuadro deja muy poca foto de la que aprender. Dibuje uno más pequeño, solo alrededor de la parte de la que duda, o añada fotos de referencia de la misma cámara.
paper-box-without-grain = El área del recuadro es negra, quemada, plana o sobresaturada, así que no tiene grano de cámara que analizar. Dibuje el recuadro alrededor de un área con más detalle.
paper-reference-in-specks = Una foto de referencia solo tiene grano de cámara en puntos dispersos. Use otra.
paper-reference-without-trace = Una foto de referencia está sobresaturada casi por completo, así que no tiene huella de la cámara. Compare por patrón de ruido, o use otra foto.
paper-reference-too-small = { $number ->
    [0] Es demasiado pequeña para aprender de ella ({ $width }×{ $height } píxeles; cada lado necesita al menos { $side }).
   *[other] La foto de referencia { $number } es demasiado pequeña para aprender de ella ({ $width }×{ $height } píxeles; cada lado necesita al menos { $side }).
}
paper-reference-blank = { $number ->
    [0] Está vacía, o es casi toda negra, quemada, transparente o de color plano, así que no tiene grano de cámara del que aprender.
   *[other] La foto de referencia { $number } está vacía, o es casi toda negra, quemada, transparente o de color plano, así que no tiene grano de cámara del que aprender.
}
