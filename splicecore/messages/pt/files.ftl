files-sideways = Os metadados do arquivo estão danificados, por isso a foto pode aparecer de lado.
files-brightened = O arquivo usa só uma pequena parte da sua faixa de tons, por isso foi clareado.
files-transparent = As áreas transparentes aparecem sobre branco e não são avaliadas.
files-frames = Este arquivo contém vários quadros. Só o primeiro é mostrado e analisado.
files-doubtful = Este arquivo pode estar danificado: os dados não terminam onde a imagem termina. Se parte da foto estiver deslocada ou com as cores alteradas, não confie no resultado e peça uma nova cópia.
files-metadata-ignored = Parte dos metadados do arquivo está danificada e foi ignorada.

files-empty = Este arquivo está vazio (0 bytes). Baixe-o ou copie-o de novo.
files-folder = Isto é uma pasta, não uma foto. Escolha um arquivo dentro dela.
files-missing = Esse arquivo não foi encontrado. Confira o nome e a pasta.
files-closed = Não é possível ler este arquivo ({ $cause }). Copie-o para uma pasta sua.
files-damaged = Esta foto está danificada ou incompleta (truncada), por isso não pode ser lida. Baixe-a de novo, ou peça uma nova cópia a quem a enviou.
files-raw = Este é um arquivo RAW de câmera: dados do sensor, ainda não uma imagem. Use o JPEG que a câmera salvou com ele, ou exporte-o no tamanho original como TIFF ou PNG.
files-open-first = Abra primeiro este arquivo, escolha uma imagem dele e depois adicione a outra cópia. Ou execute `splicecheck analyze` nele.
files-pdf = Isto é um documento PDF, não uma foto. { files-open-first }
files-archive = Isto é um arquivo ZIP ou um documento de escritório, não uma foto. Abra um arquivo do Word ou do PowerPoint à parte, e leve um ZIP à página de Triagem.
files-web-page = Isto é uma página da web ou um desenho, não uma foto. Abra a imagem no navegador e use “Salvar imagem como”.
files-video = Isto é um vídeo, não uma foto. { files-open-first }
files-playlist = Isto é uma lista de reprodução: só aponta para outros arquivos, que o SpliceCheck nunca abre. Obtenha o arquivo do próprio vídeo.
files-unknown = Este arquivo não é uma imagem em um formato que se possa abrir. Escolha uma foto JPEG, PNG, TIFF, WebP, HEIC, AVIF, BMP ou GIF.
files-unsupported = Esta imagem foi salva de uma forma que o SpliceCheck não consegue ler ({ $coding }). Abra-a em um editor de imagens e salve-a no tamanho original como PNG.
files-coding-within = { $coding } em { $format }
files-coding-photoshop = formato próprio do Photoshop
files-coding-uncompressed = dados sem compressão
files-coding-numbered = compressão número { $number }
files-coding-deep-jpeg = JPEG com { $bits } bits por amostra
files-coding-rare-jpeg = JPEG sem perdas, hierárquico ou aritmético
files-coding-tiff-layout = TIFF com { $samples } × { $bits } bits por pixel, nesta disposição

files-no-memory = Este computador não tem memória livre suficiente para abrir esta foto. Feche outros programas e tente de novo.
files-crop-it = Recorte a parte de que duvida, sem redimensionar, e salve o recorte como PNG.
files-too-many-bytes = Este arquivo é grande demais: { NUMBER($size, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB, e o limite é de { $limit } MB. { files-crop-it } Se for um vídeo, encurte-o; se for um documento, divida-o.
files-too-many-pixels = Esta foto é grande demais ({ $width }×{ $height } pixels): o limite é de { $limit } megapixels. { files-crop-it }
files-far-too-many-pixels = Esta foto ultrapassa em muito o limite, que é de { $limit } megapixels. { files-crop-it }
files-too-costly = Esta foto é grande demais para { $kind ->
        [webp] um arquivo WebP ou AVIF
        [jpx] um arquivo JPEG 2000
        [heic] um arquivo HEIC com transparência
        [tiff] um arquivo TIFF com tão poucas faixas
       *[cmyk] um arquivo CMYK
    } ({ $width }×{ $height } pixels): o limite é de { $limit } megapixels. Salve-a como PNG em RGB, ou recorte a parte de que duvida, sem redimensionar.

files-box-malformed = Uma caixa são quatro números: esquerda, topo, largura e altura, em pixels.
files-box-empty = A caixa não tem área. Indique largura e altura maiores que zero.
files-box-outside = A caixa não cobre nada da foto, que mede { $width }×{ $height } pixels. Mova-a para a área de que duvida.
files-no-crop = Nenhuma foto está marcada. Marque pelo menos uma, ou deixe que sejam localizadas.
files-crops-overlap = Dois recortes se sobrepõem em { $width }×{ $height } pixels a partir de { $left }, { $top }. Afaste as bordas deles.
