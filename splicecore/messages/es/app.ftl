app-tab-title = { $page } · SpliceCheck
app-menu = Menú
app-methods = Métodos
app-methods-about = Muestran cómo ven su foto algunos métodos publicados. La respuesta la da el análisis principal, en “{ app-page-home }”.
app-page-home = Analizar una foto
app-page-two-copies = Comparar dos copias
app-page-triage = Triaje de fotos
app-page-workshop = Practicar
app-page-compare = Comparar dos modelos
app-page-box = Examinar con un recuadro
app-page-classifier = Clasificar toda la foto

app-help = Ayuda
app-help-text =
    {"**"}¿Qué copia?** La más grande y menos editada que pueda conseguir. Guarde la imagen como archivo: una captura de pantalla o una aplicación de mensajería borra los rastros.

    {"**"}Hay una zona marcada.** Es una pista que hay que seguir. Mire de cerca y pida el original.

    {"**"}No hay hallazgos.** Eso no da nada por bueno. Siga verificando la fuente, la fecha y el lugar.

    {"**"}Tiene una copia anterior.** “{ app-page-two-copies }” muestra qué cambió. Es la comprobación más segura.

    {"**"}Para mirar de cerca.** Pellizque la imagen, o haga clic en ella y use la rueda. Con el teclado, + y − acercan y alejan, las flechas desplazan y 0 la muestra entera.
app-privacy = Su foto permanece en la memoria del equipo que ejecuta SpliceCheck hasta que usted la cierre, o durante unos { $minutes } minutos después de que salga. Nunca se guarda ni se envía a otro lugar.
app-erase = Borrar todo
app-erase-about = Borra ahora la foto, las notas, la lista de Triaje, la ronda de práctica y el modelo de esta pestaña. No se puede deshacer.
app-erased = Se borró todo el trabajo de esta pestaña.

app-first-photo = Suelte aquí una foto: la copia más grande y menos editada que tenga
app-formats = JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP o GIF. También puede pegarla, o soltarla en cualquier parte de cualquier página.
app-try-example = O pruebe un ejemplo
app-examples = Ejemplos
app-credits = Créditos de las fotos
app-photo = { $name } · { $width }×{ $height } px
app-back-to-list = Volver a la lista
app-another-photo = Abrir otra foto
app-close = Cerrar
app-close-help = Borra de inmediato esta foto y sus resultados. Sus notas sobre ella se conservan hasta que las descarte. Una lista de Triaje conserva su propia copia hasta que la vacíe.
app-replaced = Esta foto reemplazó a “{ $name }”.
app-replaced-undo = Deshacer
app-replaced-erase = Borrar aquella

app-elsewhere = Su trabajo está abierto en otra pestaña. Siga allí, tráigalo aquí o empiece de nuevo.
app-move-here = Traerlo aquí
app-expired = Su trabajo anterior caducó; vuelva a abrir sus archivos. El trabajo se conserva { $minutes } minutos después de que usted salga, salvo que SpliceCheck se reinicie o se quede sin espacio.

app-progress = { $job }… { $seconds } s
app-queue-place = Esperando su turno: es el número { $place } de la cola.
app-queue-full = El servidor está lleno. Su trabajo se conserva y continuará en cuanto haya espacio.
app-opening = Abriendo la foto
app-opening-again = Abriendo la foto de nuevo
app-opening-other = Abriendo la otra copia
app-finding-thumbnails = Buscando miniaturas
app-languages = Idiomas
