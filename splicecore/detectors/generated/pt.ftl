generated-title = Parece criada por IA
generated-fakes = imagens criadas por IA
generated-edited-fakes = fotos editadas com IA
generated-says = { $outlined ->
    [0] A imagem tem a aparência das que a IA cria.
    [one] A foto contornada tem a aparência das imagens que a IA cria.
   *[other] As { $outlined } fotos contornadas têm a aparência das imagens que a IA cria.
}
generated-published = { $outlined ->
    [0] Uma análise automática com o SpliceCheck indicou que esta imagem pode ter sido criada por IA.
    [one] Uma análise automática com o SpliceCheck indicou que uma foto desta imagem pode ter sido criada por IA.
   *[other] Uma análise automática com o SpliceCheck indicou que { $outlined } fotos desta imagem podem ter sido criadas por IA.
}
generated-caveat = É uma pista, não uma prova: uma foto real encenada, iluminada ou retocada com cuidado pode ter a mesma aparência.
generated-next-step = Procure onde a imagem apareceu pela primeira vez e outras imagens da mesma cena, e peça à fonte o arquivo original.

generated-medium-title = Parece ilustração ou texto
generated-medium-says = Isto parece { $medium ->
    [drawing] um desenho ou uma pintura
    [poster] um cartaz ou um gráfico
    [rendering] uma imagem renderizada por computador
   *[text] uma página de texto
}, e o SpliceCheck não consegue dizer pelos pixels se uma imagem assim foi criada por IA.
generated-medium-caveat = A foto de uma obra de arte ou de um documento pode ser tomada pelo próprio objeto.
