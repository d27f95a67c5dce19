command-about = Muestra si una imagen tiene indicios de edición o de IA, y dónde. Sin ningún comando, abre la aplicación.
command-commands = comandos
command-host = dirección en la que escuchar (por defecto: solo este equipo; 0.0.0.0 da servicio a una sala)
command-port = por defecto: el primero libre a partir de 8501
command-base-url-path = prefijo de la URL, detrás de un proxy inverso
command-appendix = añadir a un informe todos los mapas y la opinión del clasificador
command-train = ajustar el clasificador con fotos propias

command-analyze = analizar archivos y carpetas sin la aplicación
command-analyze-about = Analiza fotos, y carpetas con todas sus subcarpetas.
command-analyze-paths = una foto, un video, un documento, una carpeta o *.jpg
command-analyze-method = check (por defecto) da un veredicto; gu, gg y box dan uno de los mapas de Splicebuster
command-analyze-box = el área que examinar, en píxeles de la foto ya enderezada
command-analyze-json = imprimir un objeto JSON por línea, uno por imagen
command-analyze-csv = escribir una tabla con una fila por imagen
command-analyze-maps = escribir el mapa y la máscara de cada foto en PNG
command-analyze-reports = escribir un informe HTML por cada foto
command-analyze-location = incluir ubicación, nombres y pies de foto en los informes
command-analyze-thumbnails = permitir que los informes muestren las miniaturas del archivo
command-analyze-jobs = fotos a la vez (por defecto: una por núcleo)
command-analyze-exit-codes =
    códigos de salida:
      0    se analizaron todos los archivos, sea cual sea su veredicto
      1    la ejecución terminó, pero algún archivo tiene un error
      2    uso incorrecto, o no se encontraron fotos; no se escribió nada
      3    se detuvo antes: no se pudo escribir una salida, o un proceso se quedó sin memoria
      130  interrumpido
    Tras 3 y 130, se conservan las filas y los archivos ya terminados.

command-compare = mostrar qué cambió entre dos copias de una imagen
command-compare-about = Alinea dos copias de una imagen e indica dónde difieren.
command-compare-photo = la copia en cuyos píxeles se indican las zonas
command-compare-other = otra copia
command-compare-json = imprimir un objeto JSON
command-compare-report = escribir el informe HTML de A, con la comparación
command-compare-exit-codes = Termina con 0 sea cual sea el veredicto, y con 1 si un archivo no se puede comparar.

command-options-before-train = train no admite opciones delante
command-box-and-method = --method box y --box L,T,W,H van juntos
command-not-a-box = '{ $text }' no son cuatro números enteros: izquierda,arriba,ancho,alto, como 120,80,300,200
command-empty-box = el ancho y el alto deben ser mayores que cero
command-not-a-count = '{ $text }' no es un número entero de 1 en adelante
command-not-a-port = '{ $text }' no es un puerto de 1 a 65535
command-no-photos = no se encontraron fotos ahí
command-output-is-input = { $path } es una entrada y se sobrescribiría. Escriba en otro lugar
command-not-a-table = --csv indica { $path }, que no es una tabla de una ejecución anterior. Use un nombre nuevo, como resultados.csv
command-not-a-report = --report indica { $path }, que no es un informe anterior. Use un nombre nuevo, como informe.html

command-interrupted = splicecheck: interrumpido. Se conserva lo que ya estaba terminado.
command-stopped = splicecheck: { $cause }. Se conserva lo que ya estaba terminado.
command-cannot-write = no se puede escribir en { $path }: { $cause }
command-standard-output = la salida estándar
command-table-in-use = otra ejecución está escribiendo ahí. Dé otro nombre a --csv
command-worker-lost = el sistema terminó un proceso, muy probablemente por falta de memoria. Pruebe con --jobs 1
command-about-file = { $file }: { $cause }

command-unit = foto
command-passed-over = { $count ->
        [one] Se omitió { $count } archivo de otro tipo.
       *[other] Se omitieron { $count } archivos de otros tipos.
    }
command-table-kept = No se encontró ninguna foto, así que la tabla anterior { $path } queda como estaba.
command-error = { $file }: error: { $cause }
command-verdict = { $verdict ->
        [changed] con cambios
        [unchanged] sin cambios
       *[unrelated] sin relación
    }
command-region = zona { $number }: { $left },{ $top },{ $width },{ $height }
command-copy-of = Muestra la misma imagen que { $file }
command-copy = { $title }: { $file }, { $about }
command-total = { $kind }: { $count }
command-total-analysed = analizados
command-total-errors = error
command-total-declared = declarado { $kind }
command-total-copies = copias de un archivo anterior
command-language = el idioma de las frases y los informes, con cualquier comando
command-public-url = la dirección que abren los visitantes, detrás de un proxy o en una plataforma de alojamiento
command-not-a-url = '{ $text }' no es una dirección como https://tools.example.org/splicecheck
command-short-password = { $name } es demasiado corta. El número mínimo de caracteres es { $least }
