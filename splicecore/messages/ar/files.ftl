files-sideways = البيانات الوصفية للملف تالفة، فقد تظهر الصورة على جانبها.
files-brightened = لا يستخدم الملف إلا جزءا صغيرا من مداه اللوني، فجرى تفتيحه.
files-transparent = تعرض المساحات الشفافة على خلفية بيضاء، ولا يشملها التقييم.
files-frames = في هذا الملف عدة لقطات. لا يعرض ولا يفحص منها إلا الأولى.
files-doubtful = قد يكون هذا الملف تالفا: فبياناته لا تنتهي حيث تنتهي صورته. إذا كان جزء من الصورة منزاحا أو متغير اللون، فلا تعتمد على النتيجة واطلب نسخة جديدة.
files-metadata-ignored = بعض البيانات الوصفية للملف تالف، وجرى تجاهله.
files-empty = هذا الملف فارغ (0 بايت). أعد تنزيله أو نسخه.
files-folder = هذا مجلد، لا صورة. اختر ملفا داخله.
files-missing = لم يعثر على هذا الملف. تحقق من اسمه ومجلده.
files-closed = تتعذر قراءة هذا الملف ({ $cause }). انسخه إلى مجلد خاص بك.
files-damaged = هذه الصورة تالفة أو ناقصة (مبتورة)، فتتعذر قراءتها. أعد تنزيلها، أو اطلب من المرسل نسخة جديدة.
files-raw = هذا ملف RAW من كاميرا: بيانات مستشعر لم تصبح صورة بعد. استخدم ملف JPEG الذي حفظته الكاميرا معه، أو قم بتصديره بالحجم الكامل بصيغة TIFF أو PNG.
files-open-first = افتح هذا الملف أولا، واختر صورة فيه، ثم أضف النسخة الأخرى. أو شغل عليه `splicecheck analyze`.
files-pdf = هذا مستند PDF، لا صورة. { files-open-first }
files-archive = هذا أرشيف ZIP أو مستند مكتبي، لا صورة. افتح ملف Word أو PowerPoint وحده، وأضف أرشيف ZIP في صفحة الفرز.
files-web-page = هذه صفحة ويب أو رسم، لا صورة. افتح الصورة في متصفحك واستخدم «حفظ الصورة باسم».
files-video = هذا فيديو، لا صورة. { files-open-first }
files-playlist = هذه قائمة تشغيل: تشير فقط إلى ملفات أخرى لا يفتحها SpliceCheck أبدا. احصل على ملف الفيديو نفسه.
files-unknown = هذا الملف ليس صورة بصيغة يمكن فتحها. اختر صورة بصيغة JPEG أو PNG أو TIFF أو WebP أو HEIC أو AVIF أو BMP أو GIF.
files-unsupported = هذه الصورة محفوظة بطريقة لا يستطيع SpliceCheck قراءتها ({ $coding }). افتحها في برنامج لتحرير الصور، واحفظها بالحجم الكامل بصيغة PNG.
files-coding-within = { $coding } داخل { $format }
files-coding-photoshop = صيغة Photoshop الخاصة
files-coding-uncompressed = بيانات غير مضغوطة
files-coding-numbered = الضغط رقم { $number }
files-coding-deep-jpeg = صيغة JPEG بعمق { $bits } بت للعينة
files-coding-rare-jpeg = صيغة JPEG بلا فقد أو الهرمية أو الحسابية
files-coding-tiff-layout = صيغة TIFF بعمق { $samples } × { $bits } بت للبكسل، بهذا الترتيب
files-no-memory = الذاكرة الشاغرة في هذا الحاسوب لا تكفي لفتح هذه الصورة. أغلق برامج أخرى وحاول مجددا.
files-crop-it = اقتص الجزء الذي تشك فيه من دون تغيير الحجم، واحفظه بصيغة PNG.
files-too-many-bytes = هذا الملف أكبر من المسموح: { NUMBER($size, minimumFractionDigits: 1, maximumFractionDigits: 1) } ميغابايت، والحد { $limit } ميغابايت. { files-crop-it } وإن كان فيديو فقصره، وإن كان مستندا فقسمه.
files-too-many-pixels = هذه الصورة أكبر من المسموح ({ $width }×{ $height } بكسل): الحد { $limit } ميغابكسل. { files-crop-it }
files-far-too-many-pixels = هذه الصورة أكبر من المسموح بكثير: الحد { $limit } ميغابكسل. { files-crop-it }
files-too-costly = هذه الصورة أكبر من المسموح { $kind ->
        [webp] لملف WebP أو AVIF
        [jpx] لملف JPEG 2000
        [heic] لملف HEIC فيه شفافية
        [tiff] لملف TIFF بهذا العدد القليل من الشرائح
       *[cmyk] لملف CMYK
    } ({ $width }×{ $height } بكسل): الحد { $limit } ميغابكسل. احفظها بصيغة PNG بألوان RGB، أو اقتص الجزء الذي تشك فيه من دون تغيير الحجم.
files-box-malformed = المستطيل أربعة أعداد: اليسار والأعلى والعرض والارتفاع، بالبكسل.
files-box-empty = لا مساحة للمستطيل. اجعل عرضه وارتفاعه أكبر من صفر.
files-box-outside = لا يغطي المستطيل شيئا من الصورة، وأبعادها { $width }×{ $height } بكسل. حركه إلى المنطقة التي تشك فيها.
files-no-crop = لم تحدد أي صورة. حدد واحدة على الأقل، أو دع البرنامج يعثر عليها.
files-crops-overlap = يتداخل اقتصاصان بمقدار { $width }×{ $height } بكسل بدءا من { $left }، { $top }. باعد بين حوافهما.
