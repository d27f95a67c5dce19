triage-title = Triagem de fotos
triage-purpose = Analise um lote de uma vez e veja quais olhar primeiro.
triage-drop = Solte aqui fotos, ou um ZIP de fotos
triage-limits = Até { $files } arquivos e { $held } MB no total. Um arquivo ou ZIP pode ter { $each } MB, e um ZIP pode ocupar { $unpacked } GB descompactado. Ficam na memória e não são salvos.
triage-full-bytes = Não foi adicionado, pois a lista aceita no máximo { $megabytes } MB. { triage-full-advice }
triage-full-files = Não foi adicionado, pois a lista aceita no máximo { $count } arquivos. { triage-full-advice }
triage-full-advice = Baixe a tabela e limpe a lista, ou use a linha de comando na pasta.
triage-clear = Limpar a lista
triage-cleared = A lista foi limpa. Você pode recuperá-la enquanto não adicionar novos arquivos nem a apagar.
triage-undo = Desfazer
triage-erase = Apagar agora

triage-checking = Analisando a próxima foto
triage-checking-progress = Analisadas: { $done } de { $total }
triage-comparing = Comparando a próxima cópia
triage-comparing-progress = Cópias comparadas: { $done } de { $total }
triage-reading = Lendo o arquivo

triage-order = Ordem da lista
triage-order-suspicion = Mais suspeitas primeiro
triage-order-name = Por nome
triage-order-folder = Por pasta
triage-order-unchecked = Não analisadas primeiro
triage-filter = Mostrar só
triage-hide-done = Ocultar o que está feito
triage-none-shown = Não resta nenhum arquivo para mostrar. Mude o filtro para ver os outros.
triage-download = { $is_filtered ->
    [yes] Baixar a tabela completa: { $count } (CSV)
   *[no] Baixar a tabela (CSV)
}
triage-caveat = Um sinal é uma pista, não uma prova, e nenhuma resposta valida uma foto. As setas percorrem a lista, Enter abre uma foto e D a marca como feita.
triage-tally = { $answer }: **{ $count }**
triage-tally-differing = Cópias que diferem da melhor cópia da mesma imagem: **{ $count }**
triage-some-unchecked = Nem todos os arquivos puderam ser analisados. Cada um desses tem uma linha que diz o motivo.
triage-unlisted = Outros arquivos que não foram adicionados e não têm linha: { $count }

triage-done = Feito
triage-unchecked = Não analisada
triage-waiting = Ainda não analisada: esta tabela foi baixada enquanto a lista ainda estava sendo processada.
triage-refused = { $cause }
triage-failed = O SpliceCheck falhou neste arquivo. Por favor, comunique este erro: { $error }
triage-garbled-name = O ZIP não indica como este nome está codificado, por isso ele pode aparecer deturpado.
triage-own-notes = Suas notas: { $notes }
triage-best-copy = Imagem { $picture }: a melhor de { $count } cópias em detalhe e compressão. Não é necessariamente a original.
triage-lesser-copy = Imagem { $picture }. { $compared }
triage-not-compared = Ainda não comparada.
triage-not-comparable = Não foi possível compará-la com a melhor cópia: { $cause }
