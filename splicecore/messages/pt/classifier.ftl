classifier-headline-chance = Uma lição, não uma opinião: nos testes, este classificador não acertou mais do que uma moeda ao ar.
classifier-headline-untested = Uma lição, não uma opinião: este modelo foi testado com um número insuficiente de fotos.
classifier-headline-unfamiliar = Sem segunda opinião: esta foto é diferente daquelas com que o classificador aprendeu.
classifier-headline-leaky = Sem segunda opinião: este modelo pode ter aprendido como os arquivos foram salvos, e não o que é uma montagem.
classifier-lesson = O método resume a textura da foto inteira a um só número, que não é uma probabilidade: aqui, { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }. O artigo trata esse número como um veredito. Nunca acuse ninguém nem valide uma foto com base nele.

classifier-spliced = Com montagem
classifier-not_spliced = Sem montagem
classifier-leans-spliced = { $slightly ->
    [yes] Uma segunda opinião fraca: tende ligeiramente para “com montagem”.
   *[no] Uma segunda opinião fraca: tende para “com montagem”.
}
classifier-leans-not_spliced = { $slightly ->
    [yes] Uma segunda opinião fraca: tende ligeiramente para “sem montagem”.
   *[no] Uma segunda opinião fraca: tende para “sem montagem”.
}
classifier-caveat = Ele julga a textura da foto inteira e não consegue mostrar onde está uma edição. Nunca acuse ninguém nem valide uma foto com base nesta opinião.

classifier-record = { $tests ->
    [own] Nas fotos de teste deste modelo, metade delas falsas, um resultado assim acertou cerca de { $tenths } em cada 10 vezes.
    [any] Em cópias de todos os tipos, metade delas falsas, um resultado assim acertou cerca de { $tenths } em cada 10 vezes.
   *[band] Em cópias como esta, metade delas falsas, um resultado assim acertou cerca de { $tenths } em cada 10 vezes.
}
classifier-record-measured = { $side ->
    [spliced] { classifier-record } Onde as fotos falsas são mais raras, erra com mais frequência.
   *[not_spliced] { classifier-record }
}
classifier-record-chance = { classifier-record } Uma moeda ao ar poderia acertar o mesmo.
classifier-record-untested = Não houve fotos de teste suficientes com um resultado assim para dizer com que frequência acerta.
classifier-record-unfamiliar = O número dele não significa nada aqui.
classifier-record-leaky = No conjunto de treino, a forma como um arquivo foi salvo revela a sua classe, por isso os testes nada dizem sobre quanto ele acerta. Salve as duas classes da mesma forma e treine de novo.
classifier-record-unvetted = Este modelo é de uma versão anterior, que não registrava se a forma como as fotos foram salvas revelava a classe delas. Treine-o de novo para saber com que frequência acerta.

classifier-no-stand-in = O classificador é fraco demais para substituir a análise principal.
classifier-adds-nothing = O classificador não acrescenta nada aqui. Guie-se pela análise principal.
classifier-beside-signs_of_editing = { $side ->
    [spliced] Os dois apontam no mesmo sentido, mas o classificador é fraco demais para confirmar qualquer coisa.
   *[not_spliced] Os dois discordam. O classificador faz a média da foto inteira, na qual uma só parte editada mal aparece. Guie-se pela análise principal.
}
classifier-beside-nothing_found = { $side ->
    [spliced] Os dois discordam. O classificador só vê a textura geral, que muda muito mais com o assunto e a compressão do que com uma edição. Guie-se pela análise principal.
   *[not_spliced] Os dois apontam no mesmo sentido, mas isso não valida a foto: ambos deixam passar muitas edições.
}

classifier-margin = A margem da SVM é { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }; acima de 0 é o lado da montagem. Entre imagens como as do conjunto de treino, isso corresponde a uma probabilidade de montagem de { $probability }.
classifier-test-own = Na validação cruzada deste modelo, uma margem com este sinal acertou em { $right }.
classifier-test-any = No nosso teste com cópias de todos os tipos, uma margem com este sinal acertou em { $right }. { classifier-test-photos }
classifier-test-band = No nosso teste com { $copies }, uma margem com este sinal acertou em { $right }. { classifier-test-photos }
classifier-test-photos = As fotos falsas foram feitas por pessoas e publicadas na web, e cada fonte forneceu tantas fotos sem edição quanto falsas.

classifier-untouched = Sem edição
classifier-this-photo = Esta foto
classifier-coin-toss = Uma moeda ao ar
classifier-curve = { $name } ({ NUMBER($auc, minimumFractionDigits: 2, maximumFractionDigits: 2) })
classifier-flagged = Fotos sem edição sinalizadas
classifier-found = Montagens detectadas
classifier-feature-mean = Média de { $channel }
classifier-feature-variance = Variância de { $channel }
classifier-feature-skewness = Assimetria de { $channel }
classifier-feature-kurtosis = Curtose de { $channel }

classifier-photo-too-small = Esta foto é pequena demais para o classificador, que compara blocos de { $block }×{ $block } pixels. Procure uma cópia maior.
classifier-make-anew = Crie um novo com `splicecheck train`.
classifier-model-damaged = Este arquivo de modelo está danificado. { classifier-make-anew }
classifier-model-foreign = Este arquivo não é um modelo do classificador do SpliceCheck. { classifier-make-anew }
classifier-model-too-large = Este modelo é grande demais: o limite é de { $megabytes } MB, descompactado. Treine-o com menos fotos.
classifier-model-too-new = Este modelo tem a versão de formato { $version }, e este SpliceCheck lê até a versão { $newest }. Atualize o SpliceCheck.

classifier-title = Classificar a foto inteira
classifier-lead = Veja como um método publicado mede a textura de uma foto, e quanto isso vale.
classifier-measuring = Medindo a textura
classifier-own-in-use = Isto vem do seu próprio modelo: { $name }
classifier-gauge = Mostrador: o ponteiro está do lado “{ $side }”

classifier-textures = O que o classificador mede
classifier-textures-note = A textura de cada quadrado de { $block }×{ $block } pixels: os mais carregados são brancos. Não são mapas de suspeita. Cada um é resumido a quatro números, que formam as doze características do artigo.
classifier-texture = Mapa de textura: { $channel }
classifier-channel-Y = Brilho
classifier-channel-Cb = Azul–amarelo
classifier-channel-Cr = Vermelho–verde

classifier-details = Detalhes
classifier-method = O método é uma máquina de vetores de suporte (SVM) sobre 12 características da função de Whittaker generalizada de símbolo k (GKSWF), em brilho (Y), azul–amarelo (Cb) e vermelho–verde (Cr). O seu número é a margem da SVM.
classifier-extended = Este modelo acrescenta { $count } características às 12 do artigo: sobre o detalhe mais fino e mais grosso, as diferenças entre quadrados vizinhos e as bordas mais nítidas.
classifier-scatter = Esta foto entre as fotos de treino
classifier-scatter-note = Duas das doze características. Onde os dois tipos se misturam, a textura não permite distingui-los.
classifier-axis-across = Horizontal
classifier-axis-up = Vertical
classifier-roc = Detecções e falsos alarmes (ROC)
classifier-roc-note = Quanto mais perto do canto superior esquerdo uma curva chega, melhor. Entre parênteses está a área sob ela (AUC): 1 é perfeito. O modelo não aprendeu com estas fotos.
classifier-set = { $name ->
    [own] As próprias fotos, reservadas
    [Contest] Concurso
    [Viral] Virais
   *[other] { $name }
}
classifier-features = As 12 características
classifier-column-feature = Característica
classifier-column-value = Valor
classifier-download = Baixar as características (CSV)

classifier-own = Usar um modelo próprio
classifier-own-advice = `splicecheck train FOLDER --out MODEL.npz` ajusta um modelo com as suas próprias fotos. Vale só para esta página, e só na sua aba.
classifier-own-file = O arquivo do modelo (.npz)
classifier-own-drop = Voltar ao modelo incluído
