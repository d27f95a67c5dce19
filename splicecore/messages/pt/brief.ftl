brief-says-nothing_found = Nenhuma parte da foto se destaca.
brief-says-cannot_tell = Não restam vestígios suficientes nesta cópia.
brief-says-cannot_assess = Cópia pequena, comprimida ou vazia demais para analisar.
brief-says-document = É sobretudo texto. Palavras alteradas não apareceriam: confirme com o autor.

brief-lead = { $alarms ->
    [0] Uma pista, não uma prova: ocorre em menos de 1 em 100 fotos sem edição.
   *[other] Uma pista, não uma prova: ocorre em cerca de { $alarms } em 100 fotos sem edição.
}
brief-not-proof = Uma pista, não uma prova.
brief-worth-nothing_found = Isso não a valida: detectamos cerca de { $tenths } em 10 partes coladas.
brief-worth-cannot_tell = Isso não a valida: a maioria das edições não apareceria.
brief-misses-ai = A maioria das edições com IA nos escapa.
brief-no-word = Isso não confirma nem descarta nada.
brief-also = { $more ->
    [0] Também: { $title }.
   *[other] Também: { $title } (+{ $more }).
}

brief-byline = O arquivo diz: { $facts }
brief-date = { DATETIME($date, dateStyle: "long") }

brief-next-earlier = Agora: buscar cópia anterior
brief-next-better = Agora: buscar cópia melhor
brief-next-compare = Agora: comparar as cópias
