classifier-headline-chance = درس لا رأي: لم يكن هذا المصنف في اختباراته أفضل من رمي قطعة نقود.
classifier-headline-untested = درس لا رأي: اختبر هذا النموذج على عدد غير كاف من الصور.
classifier-headline-unfamiliar = لا رأي آخر: هذه الصورة لا تشبه الصور التي تعلم منها المصنف.
classifier-headline-leaky = لا رأي آخر: ربما تعلم هذا النموذج طريقة حفظ الملفات، لا التركيب.
classifier-lesson = تختزل الطريقة نسيج الصورة كلها في رقم واحد ليس احتمالا، وهو هنا { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }. ويعد بحثها مثل هذا الرقم حكما. لا تعتمد عليه أبدا في اتهام أحد أو إثبات سلامة صورة.
classifier-spliced = مركبة
classifier-not_spliced = غير مركبة
classifier-leans-spliced = { $slightly ->
    [yes] رأي آخر ضعيف: يميل قليلا إلى «مركبة».
   *[no] رأي آخر ضعيف: يميل إلى «مركبة».
}
classifier-leans-not_spliced = { $slightly ->
    [yes] رأي آخر ضعيف: يميل قليلا إلى «غير مركبة».
   *[no] رأي آخر ضعيف: يميل إلى «غير مركبة».
}
classifier-caveat = يحكم المصنف على نسيج الصورة كلها، ولا يستطيع بيان موضع التعديل. لا تعتمد على هذا الرأي أبدا في اتهام أحد أو إثبات سلامة صورة.
classifier-record = { $tests ->
    [own] في صور الاختبار الخاصة بهذا النموذج، ونصفها مزيف، أصابت نتيجة كهذه في نحو { $tenths } من كل 10 مرات.
    [any] في نسخ من كل الأنواع، نصفها مزيف، أصابت نتيجة كهذه في نحو { $tenths } من كل 10 مرات.
   *[band] في نسخ كهذه، نصفها مزيف، أصابت نتيجة كهذه في نحو { $tenths } من كل 10 مرات.
}
classifier-record-measured = { $side ->
    [spliced] { classifier-record } وحيث تكون الصور المزيفة أندر، يكثر خطؤها.
   *[not_spliced] { classifier-record }
}
classifier-record-chance = { classifier-record } وقد يحقق رمي قطعة نقود مثل ذلك.
classifier-record-untested = صور الاختبار التي نالت نتيجة كهذه أقل من أن نعرف كم تصيب.
classifier-record-unfamiliar = لا معنى لرقمه هنا.
classifier-record-leaky = في مجموعة تدريبه، تكشف طريقة حفظ الملف فئته، فلا تدل اختباراته على مدى إصابته. احفظ الفئتين بالطريقة نفسها وأعد التدريب.
classifier-record-unvetted = هذا النموذج من إصدار سابق لم يسجل هل كانت طريقة حفظ صوره تكشف فئاتها. أعد تدريبه لتعرف كم يصيب.
classifier-no-stand-in = المصنف أضعف من أن يحل محل الفحص الرئيسي.
classifier-adds-nothing = لا يضيف المصنف شيئا هنا. اعتمد على الفحص الرئيسي.
classifier-beside-signs_of_editing = { $side ->
    [spliced] يشير الاثنان إلى الاتجاه نفسه، لكن المصنف أضعف من أن يؤكد شيئا.
   *[not_spliced] يختلف الاثنان. يأخذ المصنف متوسط الصورة كلها، فلا يكاد يظهر فيه جزء معدل واحد. اعتمد على الفحص الرئيسي.
}
classifier-beside-nothing_found = { $side ->
    [spliced] يختلف الاثنان. لا يرى المصنف إلا النسيج العام، وهو يتغير بموضوع الصورة وبالضغط أكثر بكثير مما يتغير بالتعديل. اعتمد على الفحص الرئيسي.
   *[not_spliced] يشير الاثنان إلى الاتجاه نفسه، لكن هذا لا يثبت سلامة الصورة: فكلاهما تفوته تعديلات كثيرة.
}
classifier-margin = هامش SVM هو { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }؛ وما فوق 0 هو جهة الصور المركبة. وبين صور تشبه مجموعة تدريبه، يعني ذلك احتمال تركيب قدره { $probability }.
classifier-test-own = في التحقق المتقاطع لهذا النموذج، أصاب هامش بهذه الإشارة في { $right }.
classifier-test-any = في اختبارنا على نسخ من كل الأنواع، أصاب هامش بهذه الإشارة في { $right }. { classifier-test-photos }
classifier-test-band = في اختبارنا على { $copies }، أصاب هامش بهذه الإشارة في { $right }. { classifier-test-photos }
classifier-test-photos = الصور المزيفة صنعها أشخاص ونشرت على الويب، وقدم كل مصدر من الصور غير المعدلة بقدر ما قدم من المزيفة.
classifier-untouched = غير معدلة
classifier-this-photo = هذه الصورة
classifier-coin-toss = رمي قطعة نقود
classifier-curve = { $name } ({ NUMBER($auc, minimumFractionDigits: 2, maximumFractionDigits: 2) })
classifier-flagged = صور غير معدلة اشتبه فيها
classifier-found = التركيبات المرصودة
classifier-feature-mean = متوسط { $channel }
classifier-feature-variance = تباين { $channel }
classifier-feature-skewness = التواء { $channel }
classifier-feature-kurtosis = تفرطح { $channel }
classifier-photo-too-small = هذه الصورة أصغر مما يلزم المصنف، فهو يقارن كتلا من { $block }×{ $block } بكسل. ابحث عن نسخة أكبر.
classifier-make-anew = أنشئ نموذجا جديدا بالأمر `splicecheck train`.
classifier-model-damaged = ملف النموذج هذا تالف. { classifier-make-anew }
classifier-model-foreign = هذا الملف ليس نموذجا لمصنف SpliceCheck. { classifier-make-anew }
classifier-model-too-large = هذا النموذج أكبر من المسموح: الحد { $megabytes } ميغابايت بعد فك الضغط. دربه على صور أقل.
classifier-model-too-new = إصدار صيغة هذا النموذج { $version }، ويقرأ SpliceCheck لديك الإصدارات حتى { $newest }. يرجى تحديث SpliceCheck.
classifier-title = تصنيف الصورة كلها
classifier-lead = شاهد كيف تقيس طريقة منشورة نسيج الصورة، وما قيمة ذلك.
classifier-measuring = قياس النسيج
classifier-own-in-use = هذه النتيجة من نموذجك الخاص: { $name }
classifier-gauge = المقياس: الإبرة في جهة «{ $side }»
classifier-textures = ما يقيسه المصنف
classifier-textures-note = نسيج كل مربع من { $block }×{ $block } بكسل: أكثرها تفاصيل يظهر بالأبيض. هذه ليست خرائط اشتباه. تختزل كل منها في أربعة أرقام، تشكل معا سمات الورقة الاثنتي عشرة.
classifier-texture = خريطة النسيج: { $channel }
classifier-channel-Y = السطوع
classifier-channel-Cb = أزرق–أصفر
classifier-channel-Cr = أحمر–أخضر
classifier-details = التفاصيل
classifier-method = الطريقة هي آلة متجهات داعمة (SVM) تعمل على 12 سمة من دالة ويتاكر المعممة ذات الرمز k (GKSWF)، في السطوع (Y) والأزرق–الأصفر (Cb) والأحمر–الأخضر (Cr). ورقمها هو هامش SVM.
classifier-extended = يضيف هذا النموذج { $count } سمة إلى سمات الورقة الاثنتي عشرة: عن التفاصيل الأدق والأخشن، وعن اختلاف المربعات المتجاورة، وعن أشد الحواف حدة.
classifier-scatter = هذه الصورة بين صور التدريب
classifier-scatter-note = اثنتان من السمات الاثنتي عشرة. حيث يختلط النوعان لا يستطيع النسيج التمييز بينهما.
classifier-axis-across = أفقيا
classifier-axis-up = رأسيا
classifier-roc = الرصد مقابل الإنذارات الكاذبة (ROC)
classifier-roc-note = كلما اقترب المنحنى من الزاوية العليا اليسرى كان أفضل. وبين القوسين المساحة تحته (AUC): القيمة 1 هي المثلى. لم يتعلم النموذج من هذه الصور.
classifier-set = { $name ->
    [own] صوره الخاصة المستثناة من التدريب
    [Contest] مسابقة
    [Viral] صور رائجة
   *[other] { $name }
}
classifier-features = السمات الاثنتا عشرة
classifier-column-feature = السمة
classifier-column-value = القيمة
classifier-download = تنزيل السمات (CSV)
classifier-own = استخدام نموذج خاص بك
classifier-own-advice = يدرب الأمر `splicecheck train FOLDER --out MODEL.npz` نموذجا على صورك. ويسري النموذج على هذه الصفحة فقط، وفي تبويبك فقط.
classifier-own-file = ملف النموذج (.npz)
classifier-own-drop = العودة إلى النموذج المضمن
