paper-prefer-gu = Melhor para um objeto pequeno: aprende o que é habitual aqui e marca o que não é.
paper-prefer-gg = Melhor quando uma parte grande pode ter vindo de fora: divide a foto em dois grupos.
paper-blind-caveat = Os dois modelos reagem ao que a foto mostra, como céu contra folhas, por isso uma área brilhante, por si só, não é sinal de edição. Eles sugerem onde olhar. Só a análise principal diz se há sinais.

paper-blind-agrees = Este mapa contorna praticamente a mesma área que a análise principal.
paper-blind-partly = Este mapa só concorda em parte com a análise principal.
paper-blind-unmatched = Nada está contornado: este mapa não distingue o que a análise principal encontrou.
paper-blind-nothing_found = Nada está contornado, porque a análise principal não marcou nenhuma região.
paper-blind-only_clones = Nada está contornado: este mapa não consegue ver uma parte copiada dentro da mesma foto.
paper-blind-cannot_assess = Nada está contornado, porque a análise principal não consegue avaliar os pixels deste arquivo.

paper-why-agrees = { $count ->
    [one] O contorno é o que, no mapa, mais se aproxima da região { $numbers }.
   *[other] O contorno é o que, no mapa, mais se aproxima das regiões { $numbers }.
}
paper-why-partly = { paper-why-agrees } Onde os dois diferirem, guie-se pela análise principal, que pondera mais vestígios.
paper-why-unmatched = { $count ->
    [one] A análise principal pondera mais vestígios, e o seu achado sobre a região { $numbers } se mantém.
   *[other] A análise principal pondera mais vestígios, e o seu achado sobre as regiões { $numbers } se mantém.
}
paper-why-nothing_found = Toda foto tem áreas mais brilhantes em um mapa assim, e contorná-las acusaria também fotos sem edição. Isso não descarta uma edição.
paper-why-only_clones = A análise principal encontrou partes que se repetem, e esse achado se mantém. Uma parte copiada da mesma foto tem o padrão da mesma câmera, e é só isso que um mapa assim compara.
paper-why-cannot_assess = O mapa foi desenhado, mas não há vestígios suficientes para dizer o que significa.
paper-clones-unseen = O mapa não consegue ver as partes repetidas que foram encontradas.
paper-blind-worth = Este mapa segue a análise principal, por isso não é uma segunda opinião.

paper-own-outline = { $count ->
    [0] Com o seu limiar, nada é contornado.
   *[other] Com o seu limiar, o contorno abrange { $share } da foto.
}
paper-own-worth = Isso é uma escolha sua, não um achado: com este limiar, também aparece um contorno em cerca de { $hundredths } em cada 100 fotos sem edição.

paper-box-pasted = Esta caixa contém uma área que pode ter sido colada.
paper-box-cloned = Esta caixa contém uma área que também aparece em outro lugar da foto.
paper-box-differs = Esta caixa difere do resto mais do que as áreas sem edição costumam diferir.
paper-box-nothing_found = Nada encontrado nesta caixa.
paper-box-cannot_tell = Os pixels não permitem saber o que há nesta caixa: raramente permitem em uma cópia como esta.
paper-box-cannot_assess = Os pixels não permitem dizer nada sobre esta caixa.
paper-box-touches = { $count ->
    [one] Esta caixa só toca a borda da região { $numbers }.
   *[other] Esta caixa só toca a borda das regiões { $numbers }.
}

paper-reason-pasted = { $count ->
    [one] Contém, no todo ou em parte, a região { $numbers } da análise principal.
   *[other] Contém, no todo ou em parte, as regiões { $numbers } da análise principal.
}
paper-reason-cloned = { $count ->
    [one] A análise principal encontrou uma gêmea da região { $numbers }.
   *[other] A análise principal encontrou gêmeas das regiões { $numbers }.
} O mapa da caixa não consegue ver isso, pois uma parte copiada da mesma foto tem o padrão da mesma câmera.
paper-reason-nothing_found = { $references ->
    [0] Todos os vestígios na caixa foram ponderados e comparados com o resto da foto.
    [one] Todos os vestígios na caixa foram ponderados e comparados com a sua foto de referência.
   *[other] Todos os vestígios na caixa foram ponderados e comparados com as suas fotos de referência.
}
paper-reason-differs = { paper-reason-nothing_found } A análise principal não marcou nenhuma região aqui: ela procura na foto inteira, por isso exige mais vestígios do que uma pergunta sobre um só lugar. Considere isto uma pista mais fraca.
paper-reason-cannot_assess = A análise principal não avaliou mais nada aqui: a caixa está sobre um logotipo, sobre texto, fora da foto ou onde não há detalhe suficiente.
paper-stands-touched = { $count ->
    [one] O achado da análise principal sobre a região { $numbers } se mantém: ponha-a inteira na caixa para testá-la.
   *[other] O achado da análise principal sobre as regiões { $numbers } se mantém: ponha uma delas inteira na caixa para testá-la.
}
paper-stands-outside = { $count ->
    [one] O achado da análise principal sobre a região { $numbers } se mantém: ela fica fora desta caixa.
   *[other] O achado da análise principal sobre as regiões { $numbers } se mantém: elas ficam fora desta caixa.
}
paper-stands-inside = { $count ->
    [one] Contém a região { $numbers } da análise principal, e esse achado se mantém.
   *[other] Contém as regiões { $numbers } da análise principal, e esse achado se mantém.
}

paper-no-clearance = Isso não descarta uma edição.
paper-worth-pasted = Este é o achado da própria análise principal, por isso não é uma segunda opinião.
paper-worth-cloned = { paper-worth-pasted }
paper-worth-differs = Cerca de { $hundredths } em cada 100 caixas em volta de objetos e céus em fotos sem edição são sinalizadas por engano. Uma caixa posta sobre um ponto brilhante de um mapa, ou a melhor de muitas tentativas, é sinalizada com mais frequência.
paper-worth-nothing_found = { paper-no-clearance } Espere que uma caixa bem posicionada confirme cerca de { $tenths } em cada 10 edições tiradas da web, e menos em cópias reduzidas ou recomprimidas.
paper-worth-cannot_tell = Isso não descarta uma edição: a maioria passa despercebida em uma cópia assim. Procure uma melhor.
paper-worth-cannot_assess = Nenhuma taxa de erro se aplica, porque não foi dada nenhuma resposta.

paper-details-scale = A pontuação máxima do mapa é { NUMBER($peak, minimumFractionDigits: 2, maximumFractionDigits: 2) }, e o limiar padrão é { NUMBER($threshold, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Nessa escala, 0 é uma área típica e 1 é um nível que fotos sem edição raramente atingem.
paper-details-agreement = No melhor caso, o contorno dele coincide com o da análise em { NUMBER($agreement, minimumFractionDigits: 2, maximumFractionDigits: 2) }, sendo que 0 não é melhor do que marcar tudo e 1 é uma coincidência total.
paper-details-evidence = Os vestígios na caixa têm pontuação { NUMBER($score, minimumFractionDigits: 2, maximumFractionDigits: 2) }; acima de 0, considera-se que ela difere.
paper-details-tests = Nos nossos testes com edições tiradas da web, a caixa confirmou { $found }. Das caixas em fotos sem edição, sinalizou { $alarms }.

paper-too-little-grain = Muito pouco desta imagem tem grão de câmera para analisar: a maior parte é preta, estourada ou lisa. Procure uma cópia maior ou melhor.
paper-no-trace = Esta foto está saturada demais em quase toda parte, por isso não tem rastro da câmera. Compare pelo padrão de ruído, ou use outra foto.
paper-needs-box = O método da caixa precisa de uma caixa: esquerda, topo, largura e altura, em pixels.
paper-box-too-small = A caixa é pequena demais para ser julgada. Cada lado deve ter pelo menos { $side } pixels.
paper-box-too-large = A caixa deixa muito pouco da foto com que aprender. Desenhe uma caixa menor, só em volta da parte de que duvida, ou adicione fotos de referência da mesma câmera.
paper-box-without-grain = A área na caixa é preta, estourada, lisa ou saturada demais, por isso não tem grão de câmera para analisar. Desenhe a caixa em volta de uma área com mais detalhe.
paper-reference-in-specks = Uma foto de referência só tem grão de câmera em pontos dispersos. Use outra.
paper-reference-without-trace = Uma foto de referência está saturada demais em quase toda parte, por isso não tem rastro da câmera. Compare pelo padrão de ruído, ou use outra foto.
paper-reference-too-small = { $number ->
    [0] É pequena demais para se aprender com ela ({ $width }×{ $height } pixels; cada lado precisa de pelo menos { $side }).
   *[other] A foto de referência { $number } é pequena demais para se aprender com ela ({ $width }×{ $height } pixels; cada lado precisa de pelo menos { $side }).
}
paper-reference-blank = { $number ->
    [0] Está vazia, ou é quase toda preta, estourada, transparente ou de cor lisa, por isso não tem grão de câmera com que aprender.
   *[other] A foto de referência { $number } está vazia, ou é quase toda preta, estourada, transparente ou de cor lisa, por isso não tem grão de câmera com que aprender.
}
