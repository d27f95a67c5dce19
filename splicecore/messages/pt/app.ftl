app-tab-title = { $page } · SpliceCheck
app-menu = Menu
app-methods = Métodos
app-methods-about = Mostram como métodos publicados veem a sua foto. A resposta está na análise principal, em “{ app-page-home }”.
app-page-home = Analisar uma foto
app-page-two-copies = Comparar duas cópias
app-page-triage = Triagem de fotos
app-page-workshop = Praticar
app-page-compare = Comparar dois modelos
app-page-box = Testar área com uma caixa
app-page-classifier = Classificar a foto inteira

app-help = Ajuda
app-help-text =
    {"**"}Qual cópia?** A maior e menos editada que conseguir. Salve a imagem como arquivo: uma captura de tela ou um app de mensagens apaga os vestígios.

    {"**"}Há uma região marcada.** É uma pista a seguir. Olhe de perto e peça o original.

    {"**"}Nada foi encontrado.** Isso não valida nada. Continue a verificar a fonte, a data e o local.

    {"**"}Você tem uma cópia anterior.** “{ app-page-two-copies }” mostra o que mudou. É o teste mais seguro.

    {"**"}Para olhar de perto.** Amplie a imagem com dois dedos, ou clique nela e use a roda. No teclado, + e − ampliam e reduzem, as setas movem e 0 mostra tudo.
app-privacy = A sua foto fica na memória do computador que executa o SpliceCheck até você a fechar, ou por cerca de { $minutes } minutos depois de você sair. Nunca é salva nem enviada para outro lugar.
app-erase = Apagar tudo
app-erase-about = Apaga agora a foto, as notas, a lista da Triagem, a rodada de prática e o modelo desta aba. Não é possível desfazer.
app-erased = Todo o trabalho desta aba foi apagado.

app-first-photo = Solte aqui uma foto: a cópia maior e menos editada que tiver
app-formats = JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP ou GIF. Também pode colar a foto, ou soltá-la em qualquer ponto de qualquer página.
app-try-example = Ou experimente um exemplo
app-examples = Exemplos
app-credits = Créditos das fotos
app-photo = { $name } · { $width }×{ $height } px
app-back-to-list = Voltar à lista
app-another-photo = Abrir outra foto
app-close = Fechar
app-close-help = Apaga de imediato esta foto e os seus resultados. As suas notas sobre ela ficam até você as descartar. Uma lista da Triagem mantém a própria cópia até você a limpar.
app-replaced = Esta foto substituiu “{ $name }”.
app-replaced-undo = Desfazer
app-replaced-erase = Apagar aquela

app-elsewhere = O seu trabalho está aberto em outra aba. Continue lá, traga-o para cá ou comece de novo.
app-move-here = Trazer para cá
app-expired = O seu trabalho anterior expirou; abra os seus arquivos de novo. O trabalho é mantido por { $minutes } minutos depois de você sair, a menos que o SpliceCheck seja reiniciado ou fique sem espaço.

app-progress = { $job }… { $seconds } s
app-queue-place = Aguardando a sua vez: você é o número { $place } da fila.
app-queue-full = O servidor está cheio. O seu trabalho é mantido e continua assim que houver espaço.
app-opening = Abrindo a foto
app-opening-again = Abrindo a foto de novo
app-opening-other = Abrindo a outra cópia
app-finding-thumbnails = Procurando miniaturas
app-languages = Idiomas
