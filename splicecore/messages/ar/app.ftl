app-tab-title = { $page } · SpliceCheck
app-menu = القائمة
app-methods = الطرق
app-methods-about = تبين هذه الصفحات كيف ترى الطرق المنشورة صورتك. أما الجواب فعند الفحص الرئيسي، في «{ app-page-home }».
app-page-home = فحص صورة
app-page-two-copies = مقارنة نسختين
app-page-triage = فرز صور كثيرة
app-page-workshop = التدرب
app-page-compare = مقارنة نموذجين
app-page-box = اختبار منطقة بمستطيل
app-page-classifier = تصنيف الصورة كلها
app-help = مساعدة
app-help-text =
    {"**"}أي نسخة؟** أكبر نسخة تستطيع الحصول عليها وأقلها تعديلا. احفظ الصورة كملف: فلقطة الشاشة وتطبيقات الدردشة تمحو الأدلة.

    {"**"}وضعت علامة على منطقة.** هذا خيط للتحري. دقق النظر واطلب الأصل.

    {"**"}لم يرصد شيء.** هذا لا يثبت سلامة شيء. واصل التحقق من المصدر والتاريخ والمكان.

    {"**"}لديك نسخة أقدم.** تبين صفحة «{ app-page-two-copies }» ما تغير. وهذا أوثق اختبار.

    {"**"}النظر عن قرب.** باعد إصبعيك على الصورة، أو انقرها واستخدم عجلة الفأرة. وفي لوحة المفاتيح، + و − للتكبير والتصغير، والأسهم للتحريك، و 0 لعرض الصورة كلها.
app-privacy = تبقى صورتك في ذاكرة الحاسوب الذي يشغل SpliceCheck إلى أن تغلقها، أو نحو { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    } بعد مغادرتك. ولا تحفظ ولا ترسل إلى أي مكان آخر أبدا.
app-erase = محو كل شيء
app-erase-about = امح الآن ما في هذا التبويب من صورة وملاحظات وقائمة فرز وجولة تدرب ونموذج. لا يمكن التراجع عن ذلك.
app-erased = تم محو كل العمل في هذا التبويب.
app-first-photo = أفلت صورة هنا: أكبر نسخة لديك وأقلها تعديلا
app-formats = بصيغة JPEG أو PNG أو HEIC أو WebP أو AVIF أو TIFF أو BMP أو GIF. يمكنك أيضا لصق صورة، أو إفلاتها في أي مكان من أي صفحة.
app-try-example = أو جرب مثالا
app-examples = أمثلة
app-credits = حقوق الصور
app-photo = { $name } · { $width }×{ $height } بكسل
app-back-to-list = العودة إلى القائمة
app-another-photo = فتح صورة أخرى
app-close = إغلاق
app-close-help = يمحو هذه الصورة ونتائجها فورا. تبقى ملاحظاتك عليها إلى أن تحذفها. وتحتفظ قائمة الفرز بنسختها إلى أن تفرغها.
app-replaced = حلت هذه الصورة محل «{ $name }».
app-replaced-undo = تراجع
app-replaced-erase = محو السابقة
app-elsewhere = عملك مفتوح في تبويب آخر. تابع هناك، أو انقله إلى هنا، أو ابدأ من جديد.
app-move-here = نقله إلى هنا
app-expired = انتهت مهلة عملك السابق، فيرجى فتح ملفاتك مجددا. يبقى العمل { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    } بعد مغادرتك، إلا إذا أعيد تشغيل SpliceCheck أو نفدت مساحته.
app-progress = { $job }… { $seconds } ث
app-queue-place = في انتظار دورك: رقمك { $place } في الطابور.
app-queue-full = الخادم ممتلئ. عملك محفوظ، ويستأنف فور توفر مساحة.
app-opening = فتح الصورة
app-opening-again = إعادة فتح الصورة
app-opening-other = فتح النسخة الأخرى
app-finding-thumbnails = البحث عن صور مصغرة
app-languages = اللغات
