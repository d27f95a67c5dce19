conclusion-outcome-edited = A imagem foi editada.
conclusion-outcome-ai = A imagem foi criada ou alterada com IA.
conclusion-outcome-miscaptioned = A imagem não mostra o que se alega.
conclusion-outcome-supported = As nossas verificações sustentam o que se alega.
conclusion-outcome-unresolved = Não conseguimos esclarecer.
conclusion-by = Conclusão de { $name }, { DATETIME($date, dateStyle: "long") }
conclusion-unsigned = Conclusão do jornalista (não assinada)
conclusion-none = O jornalista não indicou uma conclusão.
conclusion-software = O que o programa encontrou
conclusion-own-mark = Marca própria { $letter }
conclusion-struck = { $number }: descartada
conclusion-dismissed-region = Descartada: região { $number } ({ $title })
conclusion-dismissed-sign = Sinal descartado: { $title }
conclusion-dismissed-earlier = Descartada: uma marca feita por uma análise anterior
conclusion-dismissed-count = { $count ->
    [one] O jornalista descartou uma das marcas do programa.
   *[other] O jornalista descartou { $count } das marcas do programa.
}
conclusion-marks = Marcas descartadas ou adicionadas
conclusion-mark = Marca
conclusion-reason = Motivo

conclusion-choose = O que você conclui?
conclusion-outcome-open = Ainda sem decisão
conclusion-regions = { $count ->
    [one] Região { $numbers } ({ $title })
   *[other] Regiões { $numbers } ({ $title })
}
conclusion-why-dismiss = Motivo para descartar: { $mark }
conclusion-why-dismiss-hint = Por exemplo: um adesivo na janela
conclusion-dismiss = Descartar
conclusion-needs-reason = Indique primeiro um motivo. Ele fica no registro.
conclusion-take-back = Desfazer
conclusion-add-mark = Adicionar uma marca sua
conclusion-remark = O que você vê ali?
conclusion-add = Adicionar esta marca
conclusion-place = Clique no ponto da imagem, ou mova a marca com as teclas de seta.
conclusion-new-mark = Nova marca
conclusion-width = Largura
conclusion-height = Altura
conclusion-name = O seu nome
conclusion-sign = Assinar
conclusion-needs-conclusion = Escolha ou escreva uma conclusão, e indique o seu nome.
conclusion-signature-stale = A conclusão, a alegação ou uma marca mudou depois da assinatura. Assine de novo.
conclusion-save = Salvar o caso para um colega
conclusion-save-why = Um caso salvo contém as suas notas e os arquivos tal como chegaram, com a localização e os nomes. Para abri-lo, solte-o aqui como uma foto.
