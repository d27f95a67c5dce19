files-sideways = Les métadonnées du fichier sont endommagées : la photo est peut-être affichée de côté.
files-brightened = Le fichier n’utilise qu’une petite partie de sa plage de valeurs : il a donc été éclairci.
files-transparent = Les zones transparentes sont affichées sur fond blanc et ne sont pas évaluées.
files-frames = Ce fichier contient plusieurs images. Seule la première est affichée et analysée.
files-doubtful = Ce fichier est peut-être endommagé : ses données ne s’arrêtent pas au même endroit que son image. Si une partie de la photo est décalée ou décolorée, ne vous fiez pas au résultat, et demandez une nouvelle copie.
files-metadata-ignored = Une partie des métadonnées du fichier est endommagée et a été ignorée.
files-empty = Ce fichier est vide (0 octet). Téléchargez-le ou copiez-le de nouveau.
files-folder = C’est un répertoire, pas une photo. Choisissez un fichier qu’il contient.
files-missing = Ce fichier est introuvable. Vérifiez son nom et son répertoire.
files-closed = Ce fichier est illisible ({ $cause }). Copiez-le dans un répertoire qui vous appartient.
files-damaged = Cette photo est endommagée ou incomplète (tronquée), et donc illisible. Téléchargez-la de nouveau, ou demandez une nouvelle copie à l’expéditeur.
files-raw = C’est un fichier RAW : des données de capteur, pas encore une image. Utilisez le JPEG que l’appareil a enregistré avec lui, ou exportez-le en pleine taille en TIFF ou PNG.
files-open-first = Ouvrez d’abord ce fichier, choisissez-y une image, puis ajoutez l’autre copie. Ou lancez `splicecheck analyze` dessus.
files-pdf = C’est un document PDF, pas une photo. { files-open-first }
files-archive = C’est une archive ZIP ou un document bureautique, pas une photo. Ouvrez un fichier Word ou PowerPoint à part, et déposez un ZIP dans « Trier des photos ».
files-web-page = C’est une page web ou un dessin, pas une photo. Ouvrez l’image dans votre navigateur et utilisez « Enregistrer l’image sous ».
files-video = C’est une vidéo, pas une photo. { files-open-first }
files-playlist = C’est une liste de lecture. Elle ne fait que renvoyer à d’autres fichiers, que SpliceCheck n’ouvre jamais. Procurez-vous le fichier de la vidéo elle-même.
files-unknown = Ce fichier n’est pas une image dans un format pris en charge. Choisissez une photo JPEG, PNG, TIFF, WebP, HEIC, AVIF, BMP ou GIF.
files-unsupported = Cette image est enregistrée d’une façon que SpliceCheck ne sait pas lire ({ $coding }). Ouvrez-la dans un logiciel de retouche, et enregistrez-la en pleine taille en PNG.
files-coding-within = { $coding } dans { $format }
files-coding-photoshop = format propre à Photoshop
files-coding-uncompressed = données non compressées
files-coding-numbered = compression numéro { $number }
files-coding-deep-jpeg = JPEG à { $bits } bits par échantillon
files-coding-rare-jpeg = JPEG sans perte, hiérarchique ou arithmétique
files-coding-tiff-layout = TIFF à { $samples } × { $bits } bits par pixel, dans cette disposition
files-no-memory = Cet ordinateur a trop peu de mémoire libre pour ouvrir cette photo. Fermez d’autres programmes et réessayez.
files-crop-it = Recadrez l’image sur la partie dont vous doutez, sans la redimensionner, et enregistrez le résultat en PNG.
files-too-many-bytes = Ce fichier est trop volumineux : { NUMBER($size, minimumFractionDigits: 1, maximumFractionDigits: 1) } Mo, pour une limite de { $limit } Mo. { files-crop-it } Raccourcissez une vidéo, et scindez un document.
files-too-many-pixels = Cette photo est trop grande ({ $width }×{ $height } pixels) : la limite est de { $limit } mégapixels. { files-crop-it }
files-far-too-many-pixels = Cette photo est beaucoup trop grande : la limite est de { $limit } mégapixels. { files-crop-it }
files-too-costly = Cette photo est trop grande pour { $kind ->
        [webp] un fichier WebP ou AVIF
        [jpx] un fichier JPEG 2000
        [heic] un fichier HEIC avec transparence
        [tiff] un fichier TIFF en si peu de bandes
       *[cmyk] un fichier CMYK
    } ({ $width }×{ $height } pixels) : la limite est de { $limit } mégapixels. Enregistrez-la en PNG RGB, ou recadrez-la sur la partie dont vous doutez, sans la redimensionner.
files-box-malformed = Un cadre se compose de quatre nombres : gauche, haut, largeur et hauteur, en pixels.
files-box-empty = Le cadre n’a aucune surface. Donnez-lui une largeur et une hauteur supérieures à zéro.
files-box-outside = Le cadre ne couvre rien de la photo, qui mesure { $width }×{ $height } pixels. Déplacez-le sur la zone dont vous doutez.
files-no-crop = Aucune photo n’est délimitée. Délimitez-en au moins une, ou faites-les repérer.
files-crops-overlap = Deux recadrages se chevauchent, sur { $width }×{ $height } pixels à partir de { $left }, { $top }. Écartez leurs bords.
