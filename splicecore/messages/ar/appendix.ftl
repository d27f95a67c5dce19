appendix-title = ملحق: الطرق
appendix-maps = الخرائط
appendix-classifier = مصنف النسيج (GKSWF)
appendix-scale = العتبة { NUMBER($threshold, maximumFractionDigits: 3) }، وأعلى درجة { NUMBER($peak, maximumFractionDigits: 3) }.
appendix-no-threshold = لا عتبة، وأعلى درجة { NUMBER($peak, maximumFractionDigits: 3) }.
