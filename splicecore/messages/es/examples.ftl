examples-tower-title = En la base de lanzamiento
examples-tower-truth = Pegamos algo en este ejemplo.
examples-tower-lesson = El bisonte procede de otra foto, y el análisis delinea la figura. Indica dónde difieren los píxeles, no quién los cambió ni por qué.

examples-volcano-title = Vapor en un volcán
examples-volcano-truth = Copiamos una parte de este ejemplo en otro lugar de la misma foto.
examples-volcano-lesson = Los chorros de vapor del centro son una copia de los de la derecha. El análisis delinea ambos, porque no puede saber cuáles estaban primero. Debajo de unos y otros están las mismas piedras.

examples-pier-title = Un muelle en ruinas
examples-pier-truth = Editamos este ejemplo y conservamos la copia anterior a la edición.
examples-pier-lesson = Se borró del agua una parte derrumbada del muelle. Con esta copia sola, el análisis no permite saberlo, pero junto a la copia anterior el cambio se ve enseguida. Busque siempre una copia anterior.

examples-post-title = Una publicación desde Berlín
examples-post-truth = Inventamos esta publicación y dejamos su foto sin editar.
examples-post-lesson = El análisis deja fuera el texto y lee solo la foto; con una copia así, no permite saber si se editó. Aun así, la publicación es falsa: la foto es de 2005. El análisis no puede saber cuándo ni dónde se tomó una foto, así que busque copias anteriores.

examples-rocket-title = Un cohete en su plataforma
examples-rocket-truth = Editamos este ejemplo y escribimos nosotros su etiqueta de IA.
examples-rocket-lesson = Se borró un mástil del cielo, a la derecha. No se usó IA: la etiqueta es una demostración de la que escriben los borradores con IA. Los píxeles no muestran nada, y la etiqueta lo revela. Cualquiera puede añadir o quitar una etiqueta así, de modo que su ausencia no prueba nada.

examples-skyline-title = Rascacielos desde arriba
examples-skyline-truth = Hicimos que una IA redibujara este ejemplo a partir de una foto.
examples-skyline-lesson = Se parece a la foto que era, pero cada píxel procede de un generador de imágenes cuyo fino rastro SpliceCheck ha aprendido. Fíjese bien: las ventanas están derretidas. Los chatbots redibujan con más limpieza y casi nunca se detectan.

examples-festival-title = Multitud en un festival
examples-festival-truth = Este ejemplo está sin editar.
examples-festival-lesson = Las cabezas oscuras parecen recortadas y los tambores parecen copiados, pero no se cambió nada, y el análisis no encuentra nada. Un aspecto extraño no es indicio de edición.

examples-storm-title = Tormenta sobre la ciudad
examples-storm-truth = Pegamos algo en este ejemplo, y el análisis lo pasa por alto.
examples-storm-lesson = El rayo procede de otra foto. Es fino y está bien fundido, y después la imagen se redujo y se comprimió, como hace una aplicación de mensajería. No encontrar nada no da por buena ninguna foto.

examples-stream-title = Arroyo en el bosque
examples-sunset-title = Atardecer desde una cumbre
examples-dogs-title = Dos perros en una ventana

examples-credit = Crédito de la foto
