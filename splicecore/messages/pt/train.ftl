train-help = Executa o teste do artigo do GKSWF em uma pasta de fotos e depois ajusta com todas elas um modelo, que pode ser carregado na página “Classificar a foto inteira” do app. Códigos de saída: 0 concluído, 2 nada com que treinar ou uso incorreto, 3 não foi possível gravar uma saída.
train-help-folder = com authentic/ e spliced/, ou Au/ e Tp/
train-help-out = o arquivo de modelo a gravar (.npz)
train-help-sweep = testar também blocos de todos os tamanhos
train-help-extended = acrescenta 255 características às 12 do artigo, como o modelo incluído
train-help-block = em pixels; padrão: { $default }
train-help-k = o símbolo k; padrão: { $default }
train-help-reading = padrão: { $default }

train-reading = Lendo
train-testing = Testando
train-skipped = { $path } foi ignorado: { $reason }
train-copy = É uma cópia de { $path }.
train-counts = Fotos sem edição: { $untouched }; com montagem: { $spliced }; ignoradas: { $skipped }.
train-wrote = O modelo foi gravado em { $model } e o gráfico ROC em { $plot }.

train-splits = Média de cinco divisões 70/30
train-tpr = TPR
train-tnr = TNR
train-accuracy = Exatidão
train-auc = AUC
train-descriptor = GKSWF, blocos de { $block } px
train-format-alone = Só o formato do arquivo
train-table-alone = Só o formato e a tabela JPEG
train-leak = Neste conjunto, a forma como um arquivo foi salvo revela a sua classe. O modelo pode ter aprendido isso, e não o que é uma montagem, por isso o app não indicará nenhum lado nem citará nenhuma taxa para ele. Salve as duas classes da mesma forma e treine de novo.

train-unreadable-folder = Não é possível ler a pasta { $folder } ({ $cause }).
train-no-classes = { $folder } deve conter as pastas authentic/ e spliced/ ou, como no CASIA, Au/ com Tp/ ou Sp/.
train-too-few = Fotos encontradas: { $untouched } sem edição e { $spliced } com montagem. O treino precisa de pelo menos { $fewest } de cada.
train-plot-not-replaced = O gráfico ROC substituiria { $path }, que não é um gráfico anterior. Dê outro nome de arquivo a --out.
train-not-replaced = { $path } já existe e não é um modelo que possa ser substituído. Dê outro nome de arquivo a --out.
