joined-title = Duas imagens unidas
joined-says = Imagens parecem se encontrar ao longo de uma linha reta, sem espaço entre elas.
joined-caveat = Uma colagem é feita assim, mas uma montagem também: se isto é apresentado como uma só cena, procure cada parte separadamente.
joined-as-one = { $stands_out ->
    [yes] Na verificação como uma só foto, uma parte se destaca do resto, como ocorreria nos dois casos.
   *[no] Na verificação como uma só foto, nenhuma parte se destaca.
}
