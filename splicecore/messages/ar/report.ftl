report-title = تقرير SpliceCheck
report-made = { DATETIME($time, dateStyle: "long", timeStyle: "short") } UTC
report-claim = الادعاء
report-source = عنوان المصدر
report-notes = ملاحظات
report-in-full = (النص الكامل في التفاصيل)
report-picture = { $is_marked ->
    [yes] الصورة، مع مناطقها المرقمة
   *[no] الصورة
}
report-outlined = المحدد بخط
report-worth = ما قيمة ذلك
report-next-step = الخطوة التالية
report-also = أيضا
report-details = التفاصيل
report-rates = كم يصيب الفحص
report-region = المنطقة
report-corner = اليسار، الأعلى (بالبكسل)
report-size = العرض × الارتفاع
report-share = النسبة من الصورة
report-why = سبب العلامة
report-panels = ما جرى فحصه
report-part = الجزء من الصورة
report-result = النتيجة
report-not-checked = لم يفحص
report-box = المستطيل الذي جرى اختباره
report-box-place = اليسار { $left }، الأعلى { $top }، { $width } × { $height } بكسل.
report-facts = معلومات الملف
report-name = اسم الملف:
report-thumbnail = الصورة المصغرة المضمنة في الملف.
report-limits = حدود الفحص
report-limits-text = المنطقة التي عليها علامة عولجت بطريقة تختلف عن البقية، أو هي تكرار لأخرى. اللصق يسبب ذلك، وقد يسببه أيضا التنميق أو التمويه أو إضافة نص أو وضع البورتريه في الهاتف. لا تبين أي نتيجة هنا من قام بتغيير الصورة ولا لماذا. قيست نسب الخطأ على صور اختبار، وقد تختلف في صور من أنواع أخرى.
report-versions = الإصدارات
report-version = الإصدار { $version }، صيغة التقرير { $format }
report-models = النماذج (SHA-256)
report-libraries = المكتبات
