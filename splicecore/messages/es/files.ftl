files-sideways = Los metadatos del archivo están dañados, así que puede que la foto se muestre de lado.
files-brightened = El archivo usa solo una pequeña parte de su rango, así que se aclaró.
files-transparent = Las áreas transparentes se muestran sobre blanco y no se evalúan.
files-frames = Este archivo contiene varios fotogramas. Solo se muestra y se analiza el primero.
files-doubtful = Este archivo puede estar dañado: sus datos no terminan donde termina su imagen. Si parte de la foto está desplazada o con colores alterados, no se fíe del resultado y pida una copia nueva.
files-metadata-ignored = Parte de los metadatos del archivo está dañada y se ignoró.

files-empty = Este archivo está vacío (0 bytes). Vuelva a descargarlo o copiarlo.
files-folder = Esto es una carpeta, no una foto. Elija un archivo de su interior.
files-missing = No se encontró ese archivo. Compruebe su nombre y su carpeta.
files-closed = Este archivo no se puede leer ({ $cause }). Cópielo a una carpeta propia.
files-damaged = Esta foto está dañada o incompleta (truncada), así que no se puede leer. Vuelva a descargarla, o pida una copia nueva a quien la envió.
files-raw = Este es un archivo RAW de cámara: datos del sensor, aún no una imagen. Use el JPEG que la cámara guardó con él, o expórtelo a tamaño completo como TIFF o PNG.
files-open-first = Abra primero este archivo, elija una de sus imágenes y añada después la otra copia. O ejecute `splicecheck analyze` con él.
files-pdf = Esto es un documento PDF, no una foto. { files-open-first }
files-archive = Esto es un archivo ZIP o un documento de oficina, no una foto. Abra un archivo de Word o PowerPoint por sí solo, y lleve un ZIP a la página de Triaje.
files-web-page = Esto es una página web o un dibujo, no una foto. Abra la imagen en su navegador y use “Guardar imagen como”.
files-video = Esto es un video, no una foto. { files-open-first }
files-playlist = Esto es una lista de reproducción: solo remite a otros archivos, que SpliceCheck nunca abre. Consiga el archivo del propio video.
files-unknown = Este archivo no es una imagen en un formato que se pueda abrir. Elija una foto JPEG, PNG, TIFF, WebP, HEIC, AVIF, BMP o GIF.
files-unsupported = Esta imagen está guardada de un modo que SpliceCheck no puede leer ({ $coding }). Ábrala en un editor de imágenes y guárdela a tamaño completo como PNG.
files-coding-within = { $coding } en { $format }
files-coding-photoshop = formato propio de Photoshop
files-coding-uncompressed = datos sin comprimir
files-coding-numbered = compresión número { $number }
files-coding-deep-jpeg = JPEG de { $bits } bits por muestra
files-coding-rare-jpeg = JPEG sin pérdida, jerárquico o aritmético
files-coding-tiff-layout = TIFF de { $samples } × { $bits } bits por píxel, con esta disposición

files-no-memory = Este equipo no tiene suficiente memoria libre para abrir esta foto. Cierre otros programas y vuelva a intentarlo.
files-crop-it = Recorte la imagen a la parte de la que duda, sin redimensionarla, y guarde el recorte como PNG.
files-too-many-bytes = Este archivo es demasiado grande: { NUMBER($size, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB, y el límite es de { $limit } MB. { files-crop-it } Si es un video, acórtelo; si es un documento, divídalo.
files-too-many-pixels = Esta foto es demasiado grande ({ $width }×{ $height } píxeles): el límite es de { $limit } megapíxeles. { files-crop-it }
files-far-too-many-pixels = Esta foto supera con mucho el límite, que es de { $limit } megapíxeles. { files-crop-it }
files-too-costly = Esta foto es demasiado grande para { $kind ->
        [webp] un archivo WebP o AVIF
        [jpx] un archivo JPEG 2000
        [heic] un archivo HEIC con transparencia
        [tiff] un archivo TIFF con tan pocas tiras
       *[cmyk] un archivo CMYK
    } ({ $width }×{ $height } píxeles): el límite es de { $limit } megapíxeles. Guárdela como PNG en RGB, o recórtela a la parte de la que duda, sin redimensionarla.

files-box-malformed = Un recuadro son cuatro números: izquierda, arriba, ancho y alto, en píxeles.
files-box-empty = El recuadro no tiene área. Indique un ancho y un alto mayores que cero.
files-box-outside = El recuadro no cubre nada de la foto, que mide { $width }×{ $height } píxeles. Muévalo al área de la que duda.
files-no-crop = No hay ninguna foto marcada. Marque al menos una, o deje que se localicen.
files-crops-overlap = Dos recortes se superponen en { $width }×{ $height } píxeles a partir de { $left }, { $top }. Separe sus bordes.
