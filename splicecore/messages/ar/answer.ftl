answer-label-signs_of_ai = مؤشرات ذكاء اصطناعي
answer-label-signs_of_editing = مؤشرات تعديل
answer-label-nothing_found = لم يرصد شيء
answer-label-cannot_tell = لا يمكن الحكم
answer-label-cannot_assess = يتعذر التقييم
answer-says-nothing_found = لا تبرز أي منطقة عن بقية الصورة.
answer-says-cannot_tell = لا تبرز أي منطقة، لكن الفحص نادرا ما يرصد تعديلا في نسخة كهذه.
answer-worth-nothing_found = هذا لا يثبت سلامة الصورة.
answer-worth-cannot_tell = هذا لا يثبت سلامة الصورة.
answer-worth-cannot_assess = هذا لا يدل على تعديل الصورة ولا على عدمه.
answer-next-signs_of_ai = ابحث أين ظهرت الصورة أول مرة، واطلب الملف الأصلي من المصدر.
answer-next-signs_of_editing = ابحث عن نسخة أقدم، واطلب الملف الأصلي من المصدر.
answer-next-nothing_found = ابحث عن نسخة أقدم بالبحث العكسي عن الصور، وواصل التحقق من المصدر والتاريخ والمكان.
answer-next-cannot_tell = ابحث عن نسخة أقدم أو أكبر بالبحث العكسي عن الصور، أو اطلب من المصدر ملف الكاميرا مرسلا كمستند.
answer-next-cannot_assess = { answer-next-cannot_tell }
answer-next-document = اطلب ممن نُسب إليه النص أن يؤكد صيغته، أو ابحث عن المنشور الأصلي أو نسخة مؤرشفة منه. وإن حصلت على صورة ثانية له فقارن النسختين.
answer-next-phone = تحفظ الهواتف صورها بهذه الصيغة، فمن غير المرجّح وجود نسخة أفضل. اطلب من المصدر اللقطات الملتقطة قبلها وبعدها مباشرة، وواصل التحقق من التاريخ والمكان.
answer-finds = في نسخ كهذه، توقع أن يرصد الفحص { $shares }.
answer-share-of = { $tenths ->
    [0] أقل من 1 من كل 10 { $fakes }
   *[other] نحو { $tenths } من كل 10 { $fakes }
}
answer-false-alarms = { $alarms ->
    [0] يضع الفحص علامة بالخطأ على أقل من 1 من كل 100 صورة غير معدلة.
   *[other] يضع الفحص علامة بالخطأ على قرابة { $alarms } من كل 100 صورة غير معدلة.
}
answer-blind-generated = لا يرى SpliceCheck الصور التي صنعها الذكاء الاصطناعي، إلا إذا حمل الملف وسما.
answer-blind-ai_edited = لا يرى SpliceCheck التعديلات التي تجرى بالذكاء الاصطناعي.
answer-rare-generated = لا يرصد SpliceCheck معظم الصور التي صنعها الذكاء الاصطناعي، إلا إذا حمل الملف وسما.
answer-rare-ai_edited = لا يرصد SpliceCheck معظم التعديلات التي تجرى بالذكاء الاصطناعي.
answer-limits = لا يستطيع أي فحص للبكسلات كشف الزيف في وصف الصورة أو تاريخها أو مكانها. وهذا الفحص تفوته تعديلات كثيرة في النسخ التي جرى تصغيرها أو أعيد حفظها، كما تفوته الأجزاء المكررة الصغيرة أو التي رسم فوقها.
answer-no-rates = لا تنطبق أي نسب خطأ، لأن تقييم البكسلات تعذر.
answer-band = هذه الصورة من فئة «{ $band }»، ولذلك تنطبق عليها نسب فئة «{ $grade }».
answer-measured = في اختباراتنا على { $fakes }، رصد الفحص { $found }. ومن الصور غير المعدلة، وضع علامة على { $flagged }.
answer-count = { $hits } من { $total } ({ $share }؛ مجال الثقة 95% من { $low } إلى { $high })
answer-quoted-low = نذكر نسبة أقل مما وجدنا، لأن أداء أي أداة يتراجع مع الصور التي لم ترها من قبل.
