widgets-text-claim = La afirmación
widgets-text-claim-hint = Qué se dice que muestra la foto, y quién lo dice
widgets-text-source = Dirección de la fuente
widgets-text-source-hint = Dónde la encontró. La dirección nunca se abre.
widgets-text-conclusion = Con sus propias palabras
widgets-text-conclusion-hint = Qué encontró y cómo lo sabe
widgets-text-notes = Sus notas
widgets-text-notes-hint = A quién preguntó y qué más verificó
widgets-earlier-notes = { $count ->
    [one] Se conservan sus notas sobre una foto anterior
   *[other] Se conservan sus notas sobre { $count } fotos anteriores
}
widgets-earlier-notes-on = Vuelva a abrir { $name } para seguir con ellas, o cópielas.
widgets-earlier-notes-discard = Descartar notas anteriores
widgets-text-too-long = No se añadió, porque este campo admite como máximo { NUMBER($most, useGrouping: 1) } caracteres. Acorte el texto, o añada solo una parte.

widgets-ok = Aceptar
widgets-dismiss = Cerrar
widgets-connection-lost = Se perdió la conexión con SpliceCheck. Mantenga abierta esta pestaña: contiene sus notas y continuará en cuanto vuelva la conexión.

widgets-upload = Subir
widgets-upload-limit = { $megabytes } MB por archivo
widgets-upload-files = Elegir archivos
widgets-upload-more = Añadir archivos
widgets-upload-cancel = Cancelar esta subida
widgets-upload-holding = Un momento: se abrirá en cuanto lleguen sus archivos.
widgets-not-added = No se añadió: { $name }
widgets-not-opened = No se abrió “{ $name }”.
widgets-still-open = “{ $name }” sigue abierto.
widgets-too-large = Este archivo supera el límite de { $megabytes } MB.
widgets-cause-large = { widgets-too-large } Recorte la imagen a la parte de la que duda, sin redimensionarla. Si es un video, acórtelo; si es un documento, divídalo.
widgets-cause-large_zip = { widgets-too-large } Divídalo en varios ZIP más pequeños para el Triaje, o descomprímalo.
widgets-cause-413 = Un proxy situado delante de SpliceCheck rechazó este archivo por su tamaño. Pida a quien administra el servidor que aumente ese límite.
widgets-cause-403 = El servidor rechazó la subida. Si SpliceCheck se muestra dentro de otro sitio, ábralo en su propia pestaña. Si no, recargue la página.
widgets-cause-broken = La subida se interrumpió. Compruebe la conexión y vuelva a añadir el archivo.
widgets-cause-no-room = La memoria del servidor está llena. Cierre lo que ya no necesite, o inténtelo más tarde.
widgets-cause-third-copy = Esta página admite dos copias a la vez, así que tomó las dos primeras. El Triaje admite muchas.

widgets-paste-copied = Una imagen copiada ha perdido sus metadatos y sus Content Credentials, y se ha recodificado. Para un análisis completo, guarde la imagen como archivo y suéltelo aquí.
widgets-paste-address = Eso es una dirección, y SpliceCheck no descarga nada de la web. Ábrala en otra pestaña, use “Guardar imagen como” sobre la imagen y suelte el archivo aquí.
widgets-drop-only-first = Esta página admite una foto a la vez, así que tomó la primera. El Triaje admite muchas.
widgets-drop-folder = Eso es una carpeta. Suelte una sola foto, o suelte la carpeta en la página de Triaje.
widgets-drop-no-uploader = Aquí no se espera ninguna foto. Elija primero una foto propia en esta página, o vaya a “Analizar una foto”.

widgets-names-garbled = Algunos nombres de archivo pueden verse mal, porque su ZIP no indica su codificación. Elija la página de códigos con la que se lean bien. Los resultados no dependen de ella.
widgets-names-in = Nombres en { $zip }
widgets-code-page = Página de códigos de los nombres
widgets-code-page-choose = Elija una página de códigos
widgets-code-page-option = { $script } ({ $code }): { $sample }

widgets-open-choices = Mostrar las opciones
widgets-clear-choice = Quitar la selección
widgets-no-choices = Sin coincidencias
widgets-step-down = Menos
widgets-step-up = Más
widgets-tabs-left = Pestañas anteriores
widgets-tabs-right = Pestañas siguientes
widgets-explain = Explicar esto
widgets-full-screen = Pantalla completa
widgets-skip = Ir al contenido principal
widgets-choose = Elija una opción

widgets-download-map = Descargar mapa
widgets-download-mask = Descargar máscara
widgets-legend-threshold = umbral
widgets-legend-hatched = sin evaluar: { $share }

widgets-outlines = Contornos
widgets-viewer-in = Acercar
widgets-viewer-out = Alejar
widgets-viewer-fit = Ajustar
widgets-viewer-all = Mostrar toda la foto
widgets-viewer-region = Ampliar zona { $number }
widgets-viewer-brightness = Brillo
widgets-viewer-contrast = Contraste
widgets-viewer-reset = Restablecer
widgets-viewer-hint = Haga clic y amplíe con la rueda
widgets-viewer-hint-touch = Amplíe y mueva con dos dedos
widgets-viewer-true = { $zoom }×, píxeles exactos
widgets-viewer-fetching = { $zoom }×, cargando píxeles…
widgets-viewer-reduced = { $zoom }×, reducida

widgets-wipe = Deslizar
widgets-wipe-blink = Alternar
widgets-wipe-view = Vista
widgets-wipe-switch = Cambiar
widgets-wipe-play = Iniciar
widgets-wipe-pause = Pausar
widgets-wipe-position = Posición del divisor
widgets-thumbnail-embedded = La miniatura incrustada
widgets-thumbnail-embedded-compare = Comparar con la miniatura incrustada
widgets-thumbnail-parent = La versión anterior en las Content Credentials
widgets-thumbnail-parent-compare = Comparar con la versión anterior de sus credenciales

widgets-clipboard-copy = Copiar la imagen
widgets-clipboard-save = Guardarla
widgets-clipboard-picture = La imagen con la que buscar
widgets-download-failed = La descarga falló. Inténtelo de nuevo o recargue la página.
widgets-report-saved = El informe está en sus descargas.
widgets-report-again = ¿No está? Guárdelo de nuevo.
widgets-story-picture = La imagen
widgets-story-advice = Lleva su advertencia dibujada y no tiene ninguno de los metadatos del archivo. Publíquela entera, y solo si tiene derecho a publicar la foto.
widgets-story-download = Descargar la imagen
widgets-story-sentences = Dos frases
widgets-story-copy = Copiar las frases
widgets-story-copied = Copiadas. Use ambas: la segunda dice qué valor tiene la primera.
widgets-story-refused = Este navegador no permite que la página copie. Copie a mano el texto seleccionado.

widgets-triage-list = Los archivos de la lista
widgets-triage-file = Archivo
widgets-triage-finding = Resultado
widgets-triage-why = Por qué
widgets-triage-opened = Abierto
widgets-triage-compare = Comparar con la mejor copia
