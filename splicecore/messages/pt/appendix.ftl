appendix-title = Apêndice: os métodos
appendix-maps = Mapas
appendix-classifier = Classificador de texturas (GKSWF)
appendix-scale = Limiar { NUMBER($threshold, maximumFractionDigits: 3) }; pontuação máxima { NUMBER($peak, maximumFractionDigits: 3) }.
appendix-no-threshold = Sem limiar; pontuação máxima { NUMBER($peak, maximumFractionDigits: 3) }.
