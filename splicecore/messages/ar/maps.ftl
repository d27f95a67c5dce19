maps-title-check = كل المؤشرات مجتمعة
maps-title-clones = تفاصيل مكررة
maps-title-difference = مواضع الاختلاف
maps-title-gu = نموذج التعديل الصغير (GU)
maps-title-gg = نموذج التعديل الكبير (GG)
maps-title-box = مستطيلك، حسب نمط الضوضاء
maps-title-box_trace = مستطيلك، حسب أثر الكاميرا
maps-title-other = مناطق عليها علامة
maps-meaning-check = الخريطة التي تستخرج منها المناطق الملصقة.
maps-meaning-clones = مساحات تطابق جزءا آخر من الصورة أكثر مما تتطابق عادة الأشياء المتشابهة فحسب.
maps-low = { $method ->
    [clones] لا توأم له
   *[other] يشبه البقية
}
maps-high = { $method ->
    [clones] له توأم
   *[other] لا يشبه البقية
}
maps-caveat = خيط للتحري، لا إثبات: قد تظهر بقع ساطعة في الصور غير المعدلة أيضا.
maps-legend-title = أداة SpliceCheck: { $title }
maps-legend-end = { $meaning } ({ NUMBER($value, maximumSignificantDigits: 3) })
maps-legend-unassessed = بلا تقييم: { $share }
maps-legend-one-cue = خريطة واحدة وحدها لا تعطي جوابا، فلم تحدد أي منطقة.
maps-legend-not-outlined = المناطق غير محددة بخط على هذه الخريطة.
maps-legend-outlined = { $is_default ->
    [yes] المحدد بخط: مناطق فوق العتبة الافتراضية.
   *[no] المحدد بخط: مناطق فوق عتبة { NUMBER($threshold, maximumSignificantDigits: 3) } (الافتراضية { NUMBER($default, maximumSignificantDigits: 3) }).
}
maps-legend-none = { $is_default ->
    [yes] لا منطقة فوق العتبة الافتراضية.
   *[no] لا منطقة فوق عتبة { NUMBER($threshold, maximumSignificantDigits: 3) } (الافتراضية { NUMBER($default, maximumSignificantDigits: 3) }).
}
