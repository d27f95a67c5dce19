copies-this = هذه النسخة
copies-other = النسخة الأخرى
copies-too-plain = { $which ->
        [first] الصورة الأولى أصغر أو أقل تفاصيل من أن تطابق مع غيرها.
       *[second] الصورة الثانية أصغر أو أقل تفاصيل من أن تطابق مع غيرها.
    } ابحث عن نسخة أكبر، أو نسخة تعرض أكثر.
copies-changed = { $count ->
    [one] تختلف النسختان في منطقة واحدة.
    [two] تختلف النسختان في منطقتين.
    [few] تختلف النسختان في { $count } مناطق.
   *[other] تختلف النسختان في { $count } منطقة.
}
copies-unchanged = لم يرصد فرق في الجزء الذي تعرضه النسختان معا.
copies-unrelated = ليستا الصورة نفسها: تعذرت مطابقة أي شيء فيهما.
copies-shared-frame = ليستا الصورة نفسها: الصورتان مختلفتان، والمشترك بينهما الإطار فقط.
copies-second-shot = على الأرجح لقطة ثانية للمشهد نفسه، لا نسخة.
copies-means-edit = البقية متطابقة تماما، فالكاميرا لم تتحرك. يشير ذلك إلى تعديل، أو إلى إضافة شعار أو وصف. ولا يستطيع SpliceCheck تمييز ذلك من لقطتين لكاميرا ثابتة تحرك بينهما شيء.
copies-means-mostly-changed = معظم ما تعرضانه معا مختلف. ربما وضع جزء من إحداهما في مشهد آخر، أو هما لقطتان بينهما شيء مشترك. لا يستطيع SpliceCheck الحكم أيهما حدث.
copies-means-perspective = المنظور مختلف. قد تكون هذه لقطة ثانية، أو صورة لمطبوعة أو لشاشة. لا يستطيع SpliceCheck الحكم هل الفروق تعديلات.
copies-means-unchanged = قد تكون كلتاهما مأخوذة من صورة سبق تعديلها. لا تحتسب التغييرات في إضاءة الصورة كلها أو لونها، وقد يفوت تغيير خافت أو صغير جدا.
copies-means-unrelated = مع ذلك ربما استخدمت قطعة صغيرة من إحداهما في الأخرى، أو ربما تعرضان مشهدا واحدا من موضعين متباعدين. قارن بالعين.
copies-means-shared-frame = الصفحة أو الشعار أو الكتابة في الموضع نفسه في كلتيهما. قد تكونان منشورين أو لحظتين من بث واحد، أو ربما وضعت إحدى الصورتين مكان الأخرى. لا يستطيع SpliceCheck الحكم أي ذلك حدث.
copies-means-shifted = انزاحت الأشياء قليلا بعضها عن بعض في أنحاء الصورة، كما يحدث حين تتحرك الكاميرا أو موضوع الصورة. الفروق متوقعة، فلم يحدد أي منها.
copies-means-bent = هكذا تبدو أيضا الصورة التي جرى ثنيها أو تغيير شكلها في برنامج تحرير. قارن بالعين.
copies-very-small = إحدى النسختين صغيرة جدا، فلا تظهر إلا التغييرات الكبيرة.
copies-no-original = هذا لا يبين أي النسختين هي الأصل.
copies-beside-the-check = ليس لفحص صورة منفردة نسخة أخرى يستند إليها، وكثيرا ما يفوته ما يظهر هنا.
copies-next-step = ابحث أين ومتى ظهرت كل نسخة أول مرة، واطلب الملف الأصلي من المصدر.
copies-same-size = تعرض النسختان الأشياء بالحجم نفسه تقريبا.
copies-this-larger = هذه النسخة أكبر: تظهر الأشياء فيها بعرض يبلغ { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } مرة عرضها في الأخرى.
copies-other-larger = النسخة الأخرى أكبر: تظهر الأشياء فيها بعرض يبلغ { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } مرة عرضها في هذه.
copies-compression-unknown = لا يبين الملفان أيهما أقل ضغطا.
copies-same-compression = حفظت النسختان آخر مرة بالضغط نفسه تقريبا.
copies-this-finer = كانت هذه النسخة أقل ضغطا عند آخر حفظ.
copies-other-finer = كانت النسخة الأخرى أقل ضغطا عند آخر حفظ.
copies-this-lacks = ينقص هذه النسخة { $share } مما تعرضه الأخرى.
copies-other-lacks = ينقص النسخة الأخرى { $share } مما تعرضه هذه.
copies-mirrored = إحدى النسختين صورة معكوسة للأخرى.
copies-turned = إحدى النسختين مدارة بزاوية { $degrees }° بالنسبة إلى الأخرى.
copies-size = { $width }×{ $height } بكسل
copies-jpeg = { copies-size }، جودة JPEG نحو { $quality }
copies-lossy = { copies-size }، { $format }، بفقد
copies-lossless = { copies-size }، { $format }، بلا فقد
copies-place = { $cell ->
    [top-left] في أعلى اليسار
    [top-centre] في الأعلى
    [top-right] في أعلى اليمين
    [middle-left] على اليسار
    [middle-centre] في الوسط
    [middle-right] على اليمين
    [bottom-left] في أسفل اليسار
    [bottom-centre] في الأسفل
    [bottom-right] في أسفل اليمين
   *[across] على امتداد الصورة
}
copies-best-changed = { $count ->
    [one] تختلف عن أفضل نسخة { $place }.
    [two] تختلف عن أفضل نسخة في منطقتين، أكبرهما { $place }.
    [few] تختلف عن أفضل نسخة في { $count } مناطق، أكبرها { $place }.
   *[other] تختلف عن أفضل نسخة في { $count } منطقة، أكبرها { $place }.
}
copies-best-unchanged = لم يرصد فرق عن أفضل نسخة.
copies-best-unrelated = تعذرت محاذاتها مع أفضل نسخة.
copies-best-second-shot = على الأرجح لقطة ثانية للمشهد.
copies-legend = المحدد بخط: تختلف فيه النسختان. المخطط: تعرضه نسخة واحدة فقط.
copies-thumbnail-left-out = لم تدرج الصور: فقد تظهر الصورة المصغرة ما أزيل بالاقتصاص.
copies-second-shot-legend = المخطط: تعرضه لقطة واحدة فقط.
copies-picture-title = أداة SpliceCheck: { $title }
copies-report-title = المقارنة بنسخة أخرى
copies-report-name = اسمها
copies-report-hash = بصمتها SHA-256
copies-report-difference = الفرق
copies-report-corner = اليسار، الأعلى (ببكسلات هذه النسخة)
copies-page-title = مقارنة نسختين
copies-page-lead = شاهد ما تغير. افتح النسخة التي تشك فيها، ثم أضف أخرى، كنسخة أقدم.
copies-drop = أفلت النسخة الأخرى هنا
copies-drop-hint = لا بأس إن كانت مقتصة أو مختلفة الحجم أو مدارة أو معكوسة أو معدلة الألوان أو ضمن لقطة شاشة.
copies-drop-another = المقارنة بنسخة مختلفة
copies-remove = إزالة النسخة الأخرى
copies-search = ابحث عن نسخة أقدم
copies-comparing = مقارنة النسختين
copies-make-report = إعداد تقرير بهذه المقارنة
copies-region = **المنطقة { $number }**، { $place }: { $share } من الصورة
copies-files = الملفان
copies-file = { $title }: { $name }
copies-other-note = النسخة الأخرى: { $note }
