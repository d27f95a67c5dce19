copies-this = Esta cópia
copies-other = A outra cópia
copies-too-plain = { $which ->
        [first] A primeira imagem é pequena ou lisa demais para ser alinhada com outra.
       *[second] A segunda imagem é pequena ou lisa demais para ser alinhada com outra.
    } Procure uma cópia maior, ou uma que mostre mais.

copies-changed = { $count ->
        [one] As duas cópias diferem em uma região.
       *[other] As duas cópias diferem em { $count } regiões.
    }
copies-unchanged = Nenhuma diferença encontrada na parte que as duas cópias mostram.
copies-unrelated = Não é a mesma imagem: não foi encontrada nenhuma correspondência entre as duas.
copies-shared-frame = Não é a mesma imagem: as fotos diferem, e só a moldura é comum.
copies-second-shot = Provavelmente uma segunda foto da mesma cena, e não uma cópia.

copies-means-edit = O resto coincide exatamente, portanto a câmera não se moveu. Isso aponta para uma edição, ou para um logotipo ou legenda adicionados. O SpliceCheck não consegue distinguir isso de dois quadros de uma câmera fixa entre os quais algo se moveu.
copies-means-mostly-changed = A maior parte do que as duas mostram difere. Uma parte de uma pode ter sido posta em outra cena, ou são duas fotos com algo em comum. O SpliceCheck não consegue saber qual é o caso.
copies-means-perspective = A perspectiva difere. Pode ser uma segunda foto da cena, ou a foto de uma impressão ou de uma tela. O SpliceCheck não consegue saber se as diferenças são edições.
copies-means-unchanged = As duas podem vir de uma imagem que já estava editada. Alterações de tom ou cor na imagem inteira não contam, e uma alteração muito tênue ou minúscula pode passar despercebida.
copies-means-unrelated = Ainda assim, um pequeno pedaço de uma pode ter sido usado na outra, ou elas podem mostrar a mesma cena de pontos muito distantes. Compare a olho.
copies-means-shared-frame = A página, o logotipo ou o texto coincidem nas duas. Podem ser duas publicações ou dois momentos de uma mesma transmissão, ou uma foto pode ter sido trocada pela outra. O SpliceCheck não consegue saber qual é o caso.
copies-means-shifted = As coisas se deslocaram um pouco umas em relação às outras em toda a imagem, como acontece quando a câmera ou o assunto se move. As diferenças são esperadas, por isso nenhuma é contornada.
copies-means-bent = Uma imagem curvada ou deformada em um editor também fica assim. Compare a olho.
copies-very-small = Uma das cópias é muito pequena, por isso só alterações grandes podem aparecer.
copies-no-original = Isso não diz qual das cópias é a original.
copies-beside-the-check = A análise de uma só foto não tem outra cópia em que se apoiar, e muitas vezes deixa passar o que aparece aqui.
copies-next-step = Descubra onde e quando cada cópia apareceu pela primeira vez, e peça à fonte o arquivo original.

copies-same-size = As duas cópias mostram as coisas mais ou menos do mesmo tamanho.
copies-this-larger = Esta cópia é maior: mostra as coisas com { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } vezes a largura.
copies-other-larger = A outra cópia é maior: mostra as coisas com { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } vezes a largura.
copies-compression-unknown = Os arquivos não indicam qual está menos comprimida.
copies-same-compression = As duas foram salvas pela última vez com compressão parecida.
copies-this-finer = Esta cópia foi menos comprimida na última vez em que foi salva.
copies-other-finer = A outra cópia foi menos comprimida na última vez em que foi salva.
copies-this-lacks = Esta cópia deixa de fora { $share } do que a outra mostra.
copies-other-lacks = A outra cópia deixa de fora { $share } do que esta mostra.
copies-mirrored = Uma cópia é a imagem espelhada da outra.
copies-turned = Uma cópia está girada { $degrees }° em relação à outra.
copies-size = { $width }×{ $height } pixels
copies-jpeg = { copies-size }, qualidade JPEG de cerca de { $quality }
copies-lossy = { copies-size }, { $format }, com perdas
copies-lossless = { copies-size }, { $format }, sem perdas

copies-place = { $cell ->
        [top-left] no canto superior esquerdo
        [top-centre] na parte superior
        [top-right] no canto superior direito
        [middle-left] à esquerda
        [middle-centre] no centro
        [middle-right] à direita
        [bottom-left] no canto inferior esquerdo
        [bottom-centre] na parte inferior
        [bottom-right] no canto inferior direito
       *[across] ao longo da imagem
    }

copies-best-changed = { $count ->
        [one] Difere da melhor cópia { $place }.
       *[other] Difere da melhor cópia em { $count } regiões, a maior delas { $place }.
    }
copies-best-unchanged = Nenhuma diferença encontrada em relação à melhor cópia.
copies-best-unrelated = Não foi possível alinhá-la com a melhor cópia.
copies-best-second-shot = Provavelmente uma segunda foto da cena.

copies-legend = Contornado: as cópias diferem. Listrado: só uma cópia mostra.
copies-thumbnail-left-out = As imagens foram omitidas: uma miniatura pode mostrar o que foi cortado.
copies-second-shot-legend = Listrado: só uma das fotos mostra.
copies-picture-title = SpliceCheck: { $title }

copies-report-title = Comparação com outra cópia
copies-report-name = Nome dela
copies-report-hash = SHA-256 dela
copies-report-difference = Diferença
copies-report-corner = Esquerda, topo (pixels desta cópia)

copies-page-title = Comparar duas cópias
copies-page-lead = Veja o que mudou. Abra a cópia de que duvida e adicione outra, por exemplo uma anterior.
copies-drop = Solte aqui a outra cópia
copies-drop-hint = Pode estar recortada, redimensionada, girada, espelhada, com outro tom ou em uma captura de tela.
copies-drop-another = Comparar com uma cópia diferente
copies-remove = Remover a outra cópia
copies-search = Buscar cópia anterior
copies-comparing = Comparando as cópias
copies-make-report = Criar relatório com esta comparação
copies-region = **Região { $number }**, { $place }: { $share } da foto
copies-files = Os dois arquivos
copies-file = { $title }: { $name }
copies-other-note = A outra cópia: { $note }
