redacted-title = Parte desfocada ou coberta
redacted-says = { $count ->
    [one] Uma parte parece desfocada, pixelada ou coberta de preto à vista de todos, como se faz para proteger uma pessoa.
   *[other] { $count } partes parecem desfocadas, pixeladas ou cobertas de preto à vista de todos, como se faz para proteger pessoas.
}
redacted-caveat = Isso não é sinal de engano, mas o que está oculto ali não pôde ser verificado.
