pasted-title = Regiões coladas
pasted-fakes = fotos com uma parte colada
pasted-says = { $count ->
    [one] Uma região pode ter sido colada.
   *[other] { $count } regiões podem ter sido coladas.
}
pasted-caveat = É uma pista, não uma prova: um retoque, ou um assunto muito vivo ou nítido, pode ter a mesma aparência.
pasted-next-step = Amplie as bordas contornadas; depois procure uma cópia anterior ou peça o arquivo original.
pasted-published = { $count ->
    [one] Uma análise automática com o SpliceCheck marcou uma área desta imagem como possivelmente colada ou retocada.
   *[other] Uma análise automática com o SpliceCheck marcou { $count } áreas desta imagem como possivelmente coladas ou retocadas.
}
