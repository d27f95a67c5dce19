command-about = Mostra se uma imagem tem sinais de edição ou de IA, e onde. Sem nenhum comando, abre o app.
command-commands = comandos
command-host = endereço em que escutar (padrão: só este computador; 0.0.0.0 atende uma sala)
command-port = padrão: a primeira livre a partir de 8501
command-base-url-path = prefixo do URL, atrás de um proxy reverso
command-appendix = adicionar a um relatório todos os mapas e a opinião do classificador
command-train = ajustar o classificador com fotos suas

command-analyze = analisar arquivos e pastas sem o app
command-analyze-about = Analisa fotos, e pastas com todas as subpastas.
command-analyze-paths = uma foto, um vídeo, um documento, uma pasta ou *.jpg
command-analyze-method = check (padrão) dá um veredito; gu, gg e box dão um dos mapas do Splicebuster
command-analyze-box = a área a testar, em pixels da foto já na orientação certa
command-analyze-json = imprimir um objeto JSON por linha, um por imagem
command-analyze-csv = gravar uma tabela com uma linha por imagem
command-analyze-maps = gravar o mapa e a máscara de cada foto em PNG
command-analyze-reports = gravar um relatório HTML para cada foto
command-analyze-location = incluir localização, nomes e legendas nos relatórios
command-analyze-thumbnails = permitir que os relatórios mostrem as miniaturas do arquivo
command-analyze-jobs = fotos de cada vez (padrão: uma por núcleo)
command-analyze-exit-codes =
    códigos de saída:
      0    todos os arquivos foram analisados, seja qual for o veredito
      1    a execução terminou, mas algum arquivo tem um erro
      2    uso incorreto, ou nenhuma foto encontrada; nada foi gravado
      3    parou antes do fim: não foi possível gravar uma saída, ou um processo ficou sem memória
      130  interrompido
    Após 3 e 130, as linhas e os arquivos já concluídos são mantidos.

command-compare = mostrar o que mudou entre duas cópias de uma imagem
command-compare-about = Alinha duas cópias de uma imagem e diz onde diferem.
command-compare-photo = a cópia em cujos pixels as regiões são indicadas
command-compare-other = outra cópia
command-compare-json = imprimir um objeto JSON
command-compare-report = gravar o relatório HTML de A, com a comparação
command-compare-exit-codes = Termina com 0 seja qual for o veredito, e com 1 se não for possível comparar um arquivo.

command-options-before-train = train não aceita opções antes dele
command-box-and-method = --method box e --box L,T,W,H são usados juntos
command-not-a-box = '{ $text }' não são quatro números inteiros: esquerda,topo,largura,altura, como 120,80,300,200
command-empty-box = a largura e a altura devem ser maiores que zero
command-not-a-count = '{ $text }' não é um número inteiro a partir de 1
command-not-a-port = '{ $text }' não é uma porta de 1 a 65535
command-no-photos = nenhuma foto foi encontrada ali
command-output-is-input = { $path } é uma entrada e seria sobrescrito. Grave em outro lugar
command-not-a-table = --csv indica { $path }, que não é uma tabela de uma execução anterior. Use um nome novo, como resultados.csv
command-not-a-report = --report indica { $path }, que não é um relatório anterior. Use um nome novo, como relatorio.html

command-interrupted = splicecheck: interrompido. O que estava concluído foi mantido.
command-stopped = splicecheck: { $cause }. O que estava concluído foi mantido.
command-cannot-write = não é possível gravar { $path }: { $cause }
command-standard-output = a saída padrão
command-table-in-use = outra execução está gravando essa tabela. Dê outro nome a --csv
command-worker-lost = o sistema encerrou um processo, muito provavelmente por falta de memória. Tente --jobs 1
command-about-file = { $file }: { $cause }

command-unit = foto
command-passed-over = { $count ->
        [one] Foi ignorado { $count } arquivo de outro tipo.
       *[other] Foram ignorados { $count } arquivos de outros tipos.
    }
command-table-kept = Nenhuma foto foi encontrada, por isso a tabela anterior { $path } fica como estava.
command-error = { $file }: erro: { $cause }
command-verdict = { $verdict ->
        [changed] com alterações
        [unchanged] sem alterações
       *[unrelated] sem relação
    }
command-region = região { $number }: { $left },{ $top },{ $width },{ $height }
command-copy-of = Mostra a mesma imagem que { $file }
command-copy = { $title }: { $file }, { $about }
command-total = { $kind }: { $count }
command-total-analysed = analisados
command-total-errors = erro
command-total-declared = declarado { $kind }
command-total-copies = cópias de um arquivo anterior
command-language = o idioma das frases e dos relatórios, com qualquer comando
command-public-url = o endereço que os visitantes abrem, atrás de um proxy ou numa plataforma de hospedagem
command-not-a-url = '{ $text }' não é um endereço como https://tools.example.org/splicecheck
command-short-password = { $name } é curta demais. O número mínimo de caracteres é { $least }
