check-band-lossless = imagens que não mostram compressão
check-band-high = cópias salvas com alta qualidade
check-band-medium = cópias pouco comprimidas
check-band-low = cópias muito comprimidas
check-band-other = cópias que passaram por um formato compacto para a web ou perderam a maioria das cores
check-band-rescaled = fotos dentro de capturas de tela e mosaicos
check-band-small = cópias pequenas
check-band-video = quadros de vídeo

check-grade-good = cópias boas
check-grade-worn = cópias pequenas, comprimidas ou degradadas de outra forma

check-cue-camera_trace-title = Rastro da câmera
check-cue-camera_trace-meaning = Onde o padrão fino deixado pela câmera difere do resto.
check-cue-camera_trace-low = como o resto
check-cue-camera_trace-high = diferente do resto
check-cue-jpeg_history-title = Histórico JPEG
check-cue-jpeg_history-meaning = Onde os traços de uma gravação anterior em JPEG diferem do resto.
check-cue-jpeg_history-low = como o resto
check-cue-jpeg_history-high = diferente do resto
check-cue-scene-title = Encaixe na cena
check-cue-scene-meaning = Partes cuja luz, nitidez e contorno não combinam com o resto, e se o conjunto parece uma montagem. Coisas reais também podem parecer fora do lugar, por isso isto conta em conjunto com os outros indicadores.
check-cue-scene-low = combina
check-cue-scene-high = não combina

check-too-small = Esta imagem é pequena demais para ser avaliada ({ $width }×{ $height } pixels; cada lado precisa de pelo menos { $needed }). Procure uma cópia maior, de preferência o arquivo original.
check-too-compressed = Esta cópia está tão comprimida (qualidade JPEG de cerca de { $quality }) que até os contornos se perderam. Procure uma cópia melhor, de preferência o arquivo original.
check-blank = Esta imagem está vazia, ou é quase toda preta, estourada, transparente ou de cor lisa, por isso não tem grão de câmera para analisar. Confirme se é o arquivo certo, ou procure a foto original.
check-mostly-blank = Só há algo para comparar em { $share } desta imagem; o resto é preto, estourado, transparente ou de cor lisa. Procure a foto original.
check-all-covered = Esta imagem só mostra logotipos ou texto. Procure a foto original.
check-document = Esta imagem é sobretudo texto, como um documento ou a captura de uma mensagem. Palavras ou números alterados não apareceriam nos pixels. Se ela contém uma foto, corrija o recorte para verificar só essa parte.
check-panels-unassessed = { $count ->
    [one] Só conta a foto que está dentro deste arquivo, por isso o que se segue é sobre essa parte. { $obstacle }
   *[other] Não é possível avaliar nenhuma das fotos deste arquivo. O que se segue é sobre a maior. { $obstacle }
}

check-other-traits = { $file } foi ajustado com outras características. Execute training.run.
check-other-release = { $file } é de outra versão. Instale o SpliceCheck de novo.
check-no-rates = Faltam as taxas medidas da análise. Instale o SpliceCheck de novo.
