appendix-title = Додаток: методи
appendix-maps = Карти
appendix-classifier = Класифікатор текстури (GKSWF)
appendix-scale = Поріг { NUMBER($threshold, maximumFractionDigits: 3) }, найвищий бал { NUMBER($peak, maximumFractionDigits: 3) }.
appendix-no-threshold = Без порога, найвищий бал { NUMBER($peak, maximumFractionDigits: 3) }.
