### The report's appendix.

appendix-title = Appendix: the methods
appendix-maps = Maps
appendix-classifier = Texture classifier (GKSWF)
appendix-scale = Threshold { NUMBER($threshold, maximumFractionDigits: 3) }, highest score { NUMBER($peak, maximumFractionDigits: 3) }.
appendix-no-threshold = No threshold, highest score { NUMBER($peak, maximumFractionDigits: 3) }.
