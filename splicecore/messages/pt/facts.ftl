facts-row-sha256 = SHA-256
facts-row-frame = Quadro em
facts-row-video = SHA-256 do vídeo
facts-row-format = Formato
facts-row-size = Tamanho
facts-row-quality = Qualidade JPEG
facts-row-caption = Legenda
facts-row-creator = Autor
facts-row-prompter = Prompt escrito por
facts-row-credit = Crédito
facts-row-camera = Câmera
facts-row-taken = Tirada em
facts-row-changed = Última alteração
facts-row-software = Programa
facts-row-title = Título
facts-row-source = Fonte
facts-row-copyright = Direitos de autor
facts-row-contact = Contato do autor
facts-row-instructions = Instruções
facts-row-comment = Comentário
facts-row-prompt = Prompt
facts-row-damaged = Metadados danificados
facts-row-location = Localização

facts-format = { $lossy ->
   *[yes] { $format }, com perdas
    [no] { $format }, sem perdas
}
facts-size = { $width }×{ $height } pixels, { NUMBER($bytes, useGrouping: 1) } bytes
facts-quality = Cerca de { $quality } em 100 (estimada, só da última gravação)
facts-no-zone = { $time } (fuso horário não encontrado)
facts-date-of-making = { $dates }, que consta como data de criação do arquivo
facts-none-found = Não encontrado
facts-not-read = Não encontrado, mas há metadados danificados
facts-left-out = Omitido neste relatório

facts-part-header = cabeçalho
facts-part-text = texto
facts-part-exif = EXIF
facts-part-settings = configurações da câmera
facts-part-gps = posição GPS
facts-part-xmp = XMP
facts-part-iptc = IPTC
facts-part-thumbnail = miniatura
facts-part-signed_thumbnail = miniatura nas credenciais

facts-caveat = A falta de metadados não prova nada: a maioria dos sites e apps de mensagens os remove. Os metadados presentes são fáceis de alterar.
facts-private = A localização foi omitida neste relatório, e com ela tudo o que poderia identificar um local ou uma fonte: nomes, contatos, legendas, comentários, prompts e nomes de outros arquivos.
facts-thumbnail-hint = Se ela mostra algo que a foto não mostra, a foto foi alterada depois.
facts-thumbnails-left-out = O arquivo contém miniaturas. Foram omitidas neste relatório, porque podem mostrar o que foi cortado da foto.
