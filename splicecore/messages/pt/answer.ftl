answer-label-signs_of_ai = Sinais de IA
answer-label-signs_of_editing = Sinais de edição
answer-label-nothing_found = Nada encontrado
answer-label-cannot_tell = Não é possível saber
answer-label-cannot_assess = Não é possível avaliar

answer-says-nothing_found = Nenhuma região se destaca do resto da foto.
answer-says-cannot_tell = Nenhuma região se destaca, mas a análise raramente detecta uma edição em uma cópia como esta.

answer-worth-nothing_found = Isso não valida a foto.
answer-worth-cannot_tell = Isso não valida a foto.
answer-worth-cannot_assess = Isso não confirma nem descarta que a imagem tenha sido editada.

answer-next-signs_of_ai = Descubra onde a imagem apareceu pela primeira vez e peça à fonte o arquivo original.
answer-next-signs_of_editing = Procure uma cópia anterior e peça à fonte o arquivo original.
answer-next-nothing_found = Procure uma cópia anterior com uma pesquisa reversa de imagens e continue a verificar a fonte, a data e o local.
answer-next-cannot_tell = Procure uma cópia anterior ou maior com uma pesquisa reversa de imagens, ou peça à fonte o arquivo da câmera, enviado como documento.
answer-next-cannot_assess = { answer-next-cannot_tell }
answer-next-document = Peça a quem supostamente o escreveu que confirme o texto, ou procure a publicação original ou uma cópia arquivada. Se conseguir uma segunda imagem, compare as duas cópias.
answer-next-phone = Os celulares salvam as fotos neste formato, por isso é improvável haver uma cópia melhor. Peça à fonte as fotos tiradas logo antes e depois, e continue verificando a data e o local.

answer-finds = Em cópias como esta, espere que a análise detecte { $shares }.
answer-share-of = { $tenths ->
    [0] menos de 1 em cada 10 { $fakes }
   *[other] cerca de { $tenths } em cada 10 { $fakes }
}
answer-false-alarms = { $alarms ->
    [0] Marca por engano menos de 1 em cada 100 fotos sem edição.
   *[other] Marca por engano cerca de { $alarms } em cada 100 fotos sem edição.
}
answer-blind-generated = O SpliceCheck não detecta imagens criadas por IA, a menos que o arquivo tenha um rótulo.
answer-blind-ai_edited = O SpliceCheck não detecta edições feitas com IA.
answer-rare-generated = O SpliceCheck deixa passar a maioria das imagens criadas por IA, a menos que o arquivo tenha um rótulo.
answer-rare-ai_edited = O SpliceCheck deixa passar a maioria das edições feitas com IA.
answer-limits = Nenhuma análise dos pixels consegue ver se a legenda, a data ou o local são falsos. Esta deixa passar muitas edições em cópias reduzidas ou salvas de novo, e repetições pequenas ou que foram pintadas por cima.

answer-no-rates = Nenhuma taxa de erro se aplica, porque não foi possível avaliar os pixels.
answer-band = Esta é uma das { $band }, por isso recebe as taxas das { $grade }.
answer-measured = Nos nossos testes com { $fakes }, detectou { $found }. Das fotos sem edição, marcou { $flagged }.
answer-count = { $hits } de { $total } ({ $share }; intervalo de 95%: de { $low } a { $high })
answer-quoted-low = Citamos menos do que detectamos, porque uma ferramenta se sai pior com imagens que nunca viu.
