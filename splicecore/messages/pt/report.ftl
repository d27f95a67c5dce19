report-title = Relatório do SpliceCheck
report-made = { DATETIME($time, dateStyle: "long", timeStyle: "short") } UTC
report-claim = A alegação
report-source = Endereço da fonte
report-notes = Notas
report-in-full = (na íntegra em Detalhes)
report-picture = { $is_marked ->
    [yes] A foto, com as regiões numeradas
   *[no] A foto
}
report-outlined = Contornado
report-worth = Quanto isso vale
report-next-step = Próximo passo
report-also = Também

report-details = Detalhes
report-rates = Com que frequência acerta
report-region = Região
report-corner = Esquerda, topo (pixels)
report-size = Largura × altura
report-share = Proporção da foto
report-why = Por que está marcada
report-panels = O que foi analisado
report-part = Parte da imagem
report-result = Resultado
report-not-checked = Não analisado
report-box = A caixa testada
report-box-place = Esquerda { $left }, topo { $top }, { $width } × { $height } pixels.
report-facts = Dados do arquivo
report-name = Nome do arquivo:
report-thumbnail = A miniatura incorporada no arquivo.
report-limits = Limites
report-limits-text = Uma região marcada foi processada de forma diferente do resto, ou repete outra. Colar tem esse efeito, e um retoque, um desfoque, um texto adicionado ou o modo retrato de um telefone também podem ter. Nenhum resultado aqui diz quem alterou uma foto nem por quê. As taxas de erro foram medidas em fotos de teste e podem ser diferentes em fotos de outros tipos.
report-versions = Versões
report-version = Versão { $version }, formato de relatório { $format }
report-models = Modelos (SHA-256)
report-libraries = Bibliotecas
