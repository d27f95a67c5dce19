cloned-title = Partes repetidas
cloned-fakes = fotos com uma parte repetida
cloned-says = { $parts ->
    [one] { $times ->
        [2] Uma parte aparece duas vezes e pode ter sido copiada.
       *[other] Uma parte aparece { $times } vezes e pode ter sido copiada.
    }
   *[other] { $parts } partes aparecem mais de uma vez e podem ter sido copiadas.
}
cloned-caveat = É uma pista, não uma prova: as coisas também podem se repetir na própria cena.
cloned-next-step = Amplie as regiões ligadas e procure detalhes casuais que coincidam, como uma mancha ou uma dobra. Depois peça o arquivo original.
cloned-published = { $parts ->
    [one] { $times ->
        [2] Uma análise automática com o SpliceCheck constatou que uma parte desta imagem aparece duas vezes, o que pode ser sinal de cópia dentro da imagem.
       *[other] Uma análise automática com o SpliceCheck constatou que uma parte desta imagem aparece { $times } vezes, o que pode ser sinal de cópia dentro da imagem.
    }
   *[other] Uma análise automática com o SpliceCheck constatou que { $parts } partes desta imagem aparecem mais de uma vez, o que pode ser sinal de cópia dentro da imagem.
}
