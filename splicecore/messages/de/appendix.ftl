appendix-title = Anhang: die Methoden
appendix-maps = Karten
appendix-classifier = Textur-Klassifikator (GKSWF)
appendix-scale = Schwelle { NUMBER($threshold, maximumFractionDigits: 3) }, höchster Wert { NUMBER($peak, maximumFractionDigits: 3) }.
appendix-no-threshold = Keine Schwelle, höchster Wert { NUMBER($peak, maximumFractionDigits: 3) }.
