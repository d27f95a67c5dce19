widgets-text-claim = A alegação
widgets-text-claim-hint = O que se diz que a foto mostra, e quem o diz
widgets-text-source = Endereço da fonte
widgets-text-source-hint = Onde você a encontrou. O endereço nunca é aberto.
widgets-text-conclusion = Nas suas palavras
widgets-text-conclusion-hint = O que você descobriu, e como sabe
widgets-text-notes = Suas notas
widgets-text-notes-hint = A quem perguntou, e o que mais verificou
widgets-earlier-notes = { $count ->
    [one] As suas notas sobre uma foto anterior foram mantidas
   *[other] As suas notas sobre { $count } fotos anteriores foram mantidas
}
widgets-earlier-notes-on = Abra { $name } de novo para continuar com elas, ou copie-as.
widgets-earlier-notes-discard = Descartar notas anteriores
widgets-text-too-long = Não foi adicionado, pois este campo aceita no máximo { NUMBER($most, useGrouping: 1) } caracteres. Encurte o texto, ou adicione só uma parte.

widgets-ok = OK
widgets-dismiss = Fechar
widgets-connection-lost = A conexão com o SpliceCheck foi perdida. Mantenha esta aba aberta: ela contém as suas notas e continua assim que a conexão voltar.

widgets-upload = Enviar
widgets-upload-limit = { $megabytes } MB por arquivo
widgets-upload-files = Escolher arquivos
widgets-upload-more = Mais arquivos
widgets-upload-cancel = Cancelar este envio
widgets-upload-holding = Um momento: isto abre assim que os seus arquivos chegarem.
widgets-not-added = Não adicionado: { $name }
widgets-not-opened = “{ $name }” não foi aberto.
widgets-still-open = “{ $name }” continua aberto.
widgets-too-large = Este arquivo ultrapassa o limite de { $megabytes } MB.
widgets-cause-large = { widgets-too-large } Recorte a parte de que duvida, sem redimensionar. Se for um vídeo, encurte-o; se for um documento, divida-o.
widgets-cause-large_zip = { widgets-too-large } Divida-o em ZIPs menores para a Triagem, ou descompacte-o.
widgets-cause-413 = Um proxy à frente do SpliceCheck recusou este arquivo pelo tamanho. Peça a quem administra o servidor que aumente esse limite.
widgets-cause-403 = O servidor recusou o envio. Se o SpliceCheck aparece dentro de outro site, abra-o em uma aba própria. Caso contrário, recarregue a página.
widgets-cause-broken = O envio foi interrompido. Verifique a conexão e adicione o arquivo de novo.
widgets-cause-no-room = A memória do servidor está cheia. Feche aquilo de que já não precisa, ou tente mais tarde.
widgets-cause-third-copy = Esta página aceita duas cópias de cada vez, por isso ficou com as duas primeiras. A Triagem aceita muitas.

widgets-paste-copied = Uma imagem copiada perdeu os metadados e as Content Credentials, e foi recodificada. Para uma análise completa, salve a imagem como arquivo e solte-o aqui.
widgets-paste-address = Isso é um endereço, e o SpliceCheck não baixa nada da web. Abra-o em outra aba, use “Salvar imagem como” na imagem e solte o arquivo aqui.
widgets-drop-only-first = Esta página aceita uma foto de cada vez, por isso ficou com a primeira. A Triagem aceita muitas.
widgets-drop-folder = Isso é uma pasta. Solte uma só foto, ou solte a pasta na página de Triagem.
widgets-drop-no-uploader = Nada aqui está à espera de uma foto. Escolha primeiro uma foto sua nesta página, ou vá para “Analisar uma foto”.

widgets-names-garbled = Alguns nomes de arquivo podem aparecer deturpados, porque o ZIP não indica a codificação. Escolha a página de código em que fiquem legíveis. Os resultados não dependem disso.
widgets-names-in = Nomes em { $zip }
widgets-code-page = Página de código dos nomes
widgets-code-page-choose = Escolha uma página de código
widgets-code-page-option = { $script } ({ $code }): { $sample }

widgets-open-choices = Mostrar as opções
widgets-clear-choice = Limpar a seleção
widgets-no-choices = Nenhum resultado
widgets-step-down = Menos
widgets-step-up = Mais
widgets-tabs-left = Abas anteriores
widgets-tabs-right = Abas seguintes
widgets-explain = Explicar isto
widgets-full-screen = Tela cheia
widgets-skip = Ir para o conteúdo principal
widgets-choose = Escolha uma opção

widgets-download-map = Baixar mapa
widgets-download-mask = Baixar máscara
widgets-legend-threshold = limiar
widgets-legend-hatched = não avaliado: { $share }

widgets-outlines = Contornos
widgets-viewer-in = Ampliar
widgets-viewer-out = Reduzir
widgets-viewer-fit = Ajustar
widgets-viewer-all = Mostrar a foto inteira
widgets-viewer-region = Ampliar região { $number }
widgets-viewer-brightness = Brilho
widgets-viewer-contrast = Contraste
widgets-viewer-reset = Redefinir
widgets-viewer-hint = Clique e amplie com a roda
widgets-viewer-hint-touch = Amplie e mova com dois dedos
widgets-viewer-true = { $zoom }×, pixels exatos
widgets-viewer-fetching = { $zoom }×, carregando pixels…
widgets-viewer-reduced = { $zoom }×, reduzida

widgets-wipe = Deslizar
widgets-wipe-blink = Piscar
widgets-wipe-view = Vista
widgets-wipe-switch = Trocar
widgets-wipe-play = Iniciar
widgets-wipe-pause = Pausar
widgets-wipe-position = Posição da divisória
widgets-thumbnail-embedded = A miniatura incorporada
widgets-thumbnail-embedded-compare = Comparar com a miniatura incorporada
widgets-thumbnail-parent = A versão anterior nas Content Credentials
widgets-thumbnail-parent-compare = Comparar com a versão anterior nas credenciais

widgets-clipboard-copy = Copiar a imagem
widgets-clipboard-save = Salvar
widgets-clipboard-picture = A imagem com que pesquisar
widgets-download-failed = O download falhou. Tente de novo ou recarregue a página.
widgets-report-saved = O relatório está nos seus downloads.
widgets-report-again = Não está lá? Salve de novo.
widgets-story-picture = A imagem
widgets-story-advice = A ressalva está desenhada nela, e ela não tem nenhum dos metadados do arquivo. Publique-a inteira, e só se tiver o direito de publicar a foto.
widgets-story-download = Baixar a imagem
widgets-story-sentences = Duas frases
widgets-story-copy = Copiar as frases
widgets-story-copied = Copiadas. Use as duas: a segunda diz quanto vale a primeira.
widgets-story-refused = Este navegador não deixa a página copiar. Copie à mão o texto selecionado.

widgets-triage-list = Os arquivos da lista
widgets-triage-file = Arquivo
widgets-triage-finding = Resultado
widgets-triage-why = Motivo
widgets-triage-opened = Aberto
widgets-triage-compare = Comparar com a melhor cópia
