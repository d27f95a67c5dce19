planting-would-show = Uma parte colada destes tamanhos provavelmente seria notada aqui.
planting-might-show = Uma parte colada poderia ou não ser notada aqui, por isso “nada encontrado” diz pouco.
planting-would-not-show = Uma parte colada provavelmente não seria notada aqui, por isso “nada encontrado” não diz quase nada.
planting-cannot-assess = A análise não consegue avaliar este arquivo, por isso nenhuma parte colada seria notada nele. Procure uma cópia melhor.

planting-running = Inserindo remendos de teste
planting-count = A análise detectou { $found } dos { $total } remendos que inserimos em cópias desta foto.
planting-picture = Os lugares dos remendos de teste
planting-caption = Onde os remendos de teste foram postos, um de cada vez. Estas caixas não são achados.
planting-patch = Remendo
planting-size = Tamanho
planting-result = Resultado
planting-found = Detectado
planting-missed = Não detectado
planting-method = Cada remendo mescla detalhes de outra foto. Depois, a cópia inteira passa por todas as gravações que este arquivo revela e recebe a mesma análise. Um falsificador hábil consegue fazer melhor do que estes remendos, e reduzir a foto depois esconde mais.
