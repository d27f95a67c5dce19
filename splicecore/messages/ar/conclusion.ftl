conclusion-outcome-edited = الصورة معدلة.
conclusion-outcome-ai = الصورة مصنوعة أو معدلة بالذكاء الاصطناعي.
conclusion-outcome-miscaptioned = الصورة لا تعرض ما يقوله الادعاء.
conclusion-outcome-supported = ما أجريناه من تحقق يدعم الادعاء.
conclusion-outcome-unresolved = لم نتمكن من حسم الأمر.
conclusion-by = خلاصة بقلم { $name }، { DATETIME($date, dateStyle: "long") }
conclusion-unsigned = خلاصة الصحفي (غير موقعة)
conclusion-none = لم يذكر الصحفي خلاصة.
conclusion-software = ما رصده البرنامج
conclusion-own-mark = علامة مضافة { $letter }
conclusion-struck = { $number }: مستبعدة
conclusion-dismissed-region = مستبعد: المنطقة { $number } ({ $title })
conclusion-dismissed-sign = مستبعد: { $title }
conclusion-dismissed-earlier = مستبعد: علامة وضعها فحص سابق
conclusion-dismissed-count = { $count ->
    [one] استبعد الصحفي واحدة من علامات البرنامج.
    [two] استبعد الصحفي اثنتين من علامات البرنامج.
    [few] استبعد الصحفي { $count } من علامات البرنامج.
   *[other] استبعد الصحفي { $count } من علامات البرنامج.
}
conclusion-marks = العلامات المستبعدة أو المضافة
conclusion-mark = العلامة
conclusion-reason = السبب
conclusion-choose = ما خلاصتك؟
conclusion-outcome-open = لم أقرر بعد
conclusion-regions = { $count ->
    [one] المنطقة { $numbers } ({ $title })
    [two] المنطقتان { $numbers } ({ $title })
    [few] المناطق { $numbers } ({ $title })
   *[other] المناطق { $numbers } ({ $title })
}
conclusion-why-dismiss = سبب الاستبعاد: { $mark }
conclusion-why-dismiss-hint = مثلا: لاصقة على النافذة
conclusion-dismiss = استبعاد
conclusion-needs-reason = اذكر سببا أولا. سيبقى في السجل.
conclusion-take-back = تراجع
conclusion-add-mark = إضافة علامة من عندك
conclusion-remark = ماذا ترى هناك؟
conclusion-add = إضافة هذه العلامة
conclusion-place = انقر الموضع على الصورة، أو حرك العلامة بمفاتيح الأسهم.
conclusion-new-mark = علامة جديدة
conclusion-width = العرض
conclusion-height = الارتفاع
conclusion-name = اسمك
conclusion-sign = توقيع
conclusion-needs-conclusion = اختر خلاصة أو اكتبها، واذكر اسمك.
conclusion-signature-stale = تغيرت الخلاصة أو الادعاء أو إحدى العلامات بعد التوقيع. أعد التوقيع.
conclusion-save = حفظ القضية لزميل
conclusion-save-why = تضم القضية المحفوظة ملاحظاتك والملفات كما وصلت، بما فيها من موقع وأسماء. لفتحها، أفلتها كما تفلت صورة.
