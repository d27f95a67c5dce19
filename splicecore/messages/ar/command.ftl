command-about = يبين هل في الصورة علامات تعديل أو ذكاء اصطناعي، وأين. ومن دون أمر، يفتح التطبيق.
command-commands = الأوامر
command-host = عنوان الاستماع (الافتراضي: هذا الحاسوب فقط؛ و 0.0.0.0 يخدم قاعة كاملة)
command-port = الافتراضي: أول منفذ شاغر بدءا من 8501
command-base-url-path = بادئة URL، خلف وكيل عكسي
command-appendix = إضافة كل الخرائط ورأي المصنف إلى التقرير
command-train = تدريب المصنف على صورك
command-analyze = فحص الملفات والمجلدات من دون التطبيق
command-analyze-about = يفحص الصور، والمجلدات بكل مجلداتها الفرعية.
command-analyze-paths = صورة أو فيديو أو مستند أو مجلد أو *.jpg
command-analyze-method = تعطي check (الافتراضية) حكما؛ وتعطي gu و gg و box إحدى خرائط Splicebuster
command-analyze-box = المنطقة المراد اختبارها، ببكسلات الصورة في وضعها القائم
command-analyze-json = طباعة كائن JSON واحد في كل سطر، لكل صورة
command-analyze-csv = كتابة جدول فيه صف لكل صورة
command-analyze-maps = كتابة خريطة كل صورة وقناعها بصيغة PNG
command-analyze-reports = كتابة تقرير HTML لكل صورة
command-analyze-location = تضمين الموقع والأسماء والأوصاف في التقارير
command-analyze-thumbnails = السماح للتقارير بعرض الصور المصغرة التي في الملف
command-analyze-jobs = عدد الصور في آن واحد (الافتراضي: صورة لكل نواة)
command-analyze-exit-codes =
    رموز الخروج:
      0    جرى تحليل كل الملفات، أيا كان الحكم
      1    انتهى التشغيل، لكن في بعض الملفات خطأ
      2    استخدام خاطئ، أو لم يعثر على صور؛ ولم يكتب شيء
      3    توقف مبكر: تعذرت كتابة أحد المخرجات، أو نفدت ذاكرة إحدى العمليات
      130  تمت المقاطعة
    بعد 3 و 130، تبقى الصفوف والملفات التي اكتملت.
command-compare = بيان ما تغير بين نسختين من صورة
command-compare-about = يحاذي نسختين من صورة، ويبين أين تختلفان.
command-compare-photo = النسخة التي تذكر المناطق ببكسلاتها
command-compare-other = نسخة أخرى
command-compare-json = طباعة كائن JSON واحد
command-compare-report = كتابة تقرير HTML للنسخة A، مع المقارنة
command-compare-exit-codes = يخرج بالرمز 0 أيا كان الحكم، وبالرمز 1 إذا تعذرت مقارنة ملف.
command-options-before-train = لا يقبل الأمر train خيارات قبله
command-box-and-method = يستخدم --method box و --box L,T,W,H معا
command-not-a-box = القيمة '{ $text }' ليست أربعة أعداد صحيحة: اليسار والأعلى والعرض والارتفاع، مثل 120,80,300,200
command-empty-box = يجب أن يكون العرض والارتفاع أكبر من صفر
command-not-a-count = القيمة '{ $text }' ليست عددا صحيحا من 1 فصاعدا
command-not-a-port = القيمة '{ $text }' ليست منفذا من 1 إلى 65535
command-no-photos = لم يعثر على صور هناك
command-output-is-input = الملف { $path } من المدخلات وسيكتب فوقه. اكتب في مكان آخر
command-not-a-table = يشير --csv إلى { $path }، وهو ليس جدولا من تشغيل سابق. أعطه اسما جديدا، مثل results.csv
command-not-a-report = يشير --report إلى { $path }، وهو ليس تقريرا سابقا. أعطه اسما جديدا، مثل report.html
command-interrupted = splicecheck: تمت المقاطعة. ما اكتمل بقي محفوظا.
command-stopped = splicecheck: { $cause }. ما اكتمل بقي محفوظا.
command-cannot-write = تعذرت الكتابة إلى { $path }: { $cause }
command-standard-output = المخرج القياسي
command-table-in-use = يكتب فيه تشغيل آخر. أعط --csv اسما آخر
command-worker-lost = أنهى النظام إحدى العمليات، لنقص الذاكرة على الأرجح. جرب --jobs 1
command-about-file = { $file }: { $cause }
command-unit = صورة
command-passed-over = { $count ->
    [one] تم تخطي ملف واحد من نوع آخر.
    [two] تم تخطي ملفين من أنواع أخرى.
    [few] تم تخطي { $count } ملفات من أنواع أخرى.
    [many] تم تخطي { $count } ملفا من أنواع أخرى.
   *[other] تم تخطي { $count } ملف من أنواع أخرى.
}
command-table-kept = لم يعثر على أي صورة، فبقي الجدول السابق { $path } كما كان.
command-error = { $file }: خطأ: { $cause }
command-verdict = { $verdict ->
    [changed] تغيرت
    [unchanged] لم تتغير
   *[unrelated] لا صلة
}
command-region = المنطقة { $number }: { $left },{ $top },{ $width },{ $height }
command-copy-of = يعرض الصورة نفسها التي في { $file }
command-copy = { $title }: { $file }، { $about }
command-total = { $kind }: { $count }
command-total-analysed = جرى تحليلها
command-total-errors = خطأ
command-total-declared = تصرح بأنها { $kind }
command-total-copies = نسخ من ملف سابق
command-language = لغة الجمل والتقارير، مع أي أمر
command-public-url = العنوان الذي يفتحه الزوار، خلف وكيل أو على منصة استضافة
command-not-a-url = '{ $text }' ليس عنوانًا مثل https://tools.example.org/splicecheck
command-short-password = { $name } قصيرة جدًا. أقل عدد من الأحرف هو { $least }
