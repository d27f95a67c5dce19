blind-title = Comparar dois modelos
blind-lead = Veja onde o padrão fino de uma foto muda, segundo dois modelos publicados.
blind-fitting = Ajustando os dois modelos
blind-chart = { $title }: o seu mapa sobre a foto
blind-numbers = Os números ficam sobre as regiões da análise principal.
blind-opacity = Opacidade do mapa
blind-threshold = Limiar de { $model }: quanto mais baixo, mais contorna
blind-reset = Redefinir
blind-box = Caixa na maior região
blind-details = Detalhes

blind-tool-zoom2d = Zoom
blind-tool-pan2d = Mover
blind-tool-zoomIn2d = Ampliar
blind-tool-zoomOut2d = Reduzir
blind-tool-resetScale2d = Redefinir eixos
