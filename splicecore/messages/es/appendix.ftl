appendix-title = Apéndice: los métodos
appendix-maps = Mapas
appendix-classifier = Clasificador de texturas (GKSWF)
appendix-scale = Umbral { NUMBER($threshold, maximumFractionDigits: 3) }; puntuación máxima { NUMBER($peak, maximumFractionDigits: 3) }.
appendix-no-threshold = Sin umbral; puntuación máxima { NUMBER($peak, maximumFractionDigits: 3) }.
