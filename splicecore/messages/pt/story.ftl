story-tag = Pista, não prova
story-credit = Análise automática do SpliceCheck
story-headline = { $answer }. { $says }
story-open-headline = Sem conclusão. { $says }
story-quoted = Uma análise automática com o SpliceCheck indicou: “{ $says }”
story-twins-key = { $has_pasted ->
    [yes] As áreas ligadas por uma linha coincidem, e um contorno branco marca o que pode ter sido colado.
   *[no] As áreas ligadas por uma linha coincidem.
}
story-false-alarms = { $alarms ->
    [0] Em testes com cópias semelhantes, a análise também marcou menos de 1 em cada 100 fotos sem edição.
   *[other] Em testes com cópias semelhantes, a análise também marcou cerca de { $alarms } em cada 100 fotos sem edição.
}
story-lead = { $alarms ->
    [0] É uma pista, não uma prova: em testes com cópias semelhantes, a análise também marcou menos de 1 em cada 100 fotos sem edição, e ela não consegue dizer quem alterou uma imagem nem por quê.
   *[other] É uma pista, não uma prova: em testes com cópias semelhantes, a análise também marcou cerca de { $alarms } em cada 100 fotos sem edição, e ela não consegue dizer quem alterou uma imagem nem por quê.
}

story-check-title = A análise dos pixels
story-headline-nothing_found = Sem conclusão: nada encontrado e nada descartado
story-found-nothing_found = Uma análise automática com o SpliceCheck não marcou nada nas partes desta imagem que conseguiu avaliar.
story-worth-nothing_found = Isso não descarta edição, uso de IA nem uma legenda errada: em cópias como esta, a análise pode deixar passar cerca de { $missed } em cada 10 fotos com uma parte colada.
story-headline-cannot_tell = Sem conclusão: a análise não permite saber
story-found-cannot_tell = Uma análise automática com o SpliceCheck não permitiu saber se esta imagem foi editada.
story-worth-cannot_tell = Ela não marcou nada, mas deixa passar a maioria das edições em cópias como esta, portanto isso não confirma nem descarta nada.
story-headline-cannot_assess = Sem conclusão: a análise não consegue avaliar esta cópia
story-found-cannot_assess = Uma análise automática com o SpliceCheck não conseguiu avaliar esta cópia da imagem, porque ela não contém vestígios suficientes.
story-worth-cannot_assess = Isso não confirma nem descarta que a imagem tenha sido editada.
