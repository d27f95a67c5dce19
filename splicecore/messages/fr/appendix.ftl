appendix-title = Annexe : les méthodes
appendix-maps = Cartes
appendix-classifier = Classifieur de texture (GKSWF)
appendix-scale = Seuil : { NUMBER($threshold, maximumFractionDigits: 3) } ; score maximal : { NUMBER($peak, maximumFractionDigits: 3) }.
appendix-no-threshold = Aucun seuil ; score maximal : { NUMBER($peak, maximumFractionDigits: 3) }.
