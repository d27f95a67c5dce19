credentials-remark = بيانات الاعتماد Content Credentials. { $status }
credentials-status-absent = غير موجودة. معظم الصور تخلو منها، ومعظم المواقع تزيلها.
credentials-status-trusted = موثوقة: لم يتغير الملف منذ توقيعه، والجهة الموقعة في قائمة الثقة لدى C2PA. وهذا لا يقول شيئا عن المشهد ولا عما حدث قبل ذلك.
credentials-status-valid = صالحة: لم يتغير الملف منذ توقيعه، لكن تعذر تأكيد اسم الجهة الموقعة. وهذا لا يقول شيئا عن المشهد ولا عما حدث قبل ذلك.
credentials-status-expired = منتهية الصلاحية: لم يتغير الملف منذ توقيعه، لكن شهادة الجهة الموقعة منتهية، ولا يوجد ختم زمني يبين أنها كانت سارية عند التوقيع.
credentials-status-unverifiable = يتعذر التحقق منها: لم يمكن فحصها، فلا تشهد لهذا الملف. وليس هذا مؤشرا على تغيير.
credentials-status-broken = مختلة: لا يمكنها أن تشهد لهذا الملف.
credentials-status-remote = ليست في الملف. يشير الملف إلى بيانات اعتماد على الويب لم تجلب.
credentials-broken-ingredient = صنع هذا الملف من ملف بيانات اعتماده مختلة.
credentials-of-ingredient = { $status ->
    [absent] لا توجد، فلا يعرف شيء عن مصدره.
    [expired] سليمة، لكن شهادة الجهة الموقعة منتهية.
    [unverifiable] يتعذر التحقق منها.
    [broken] مختلة.
   *[intact] كانت سليمة عند استخدامه.
}
credentials-fault-file_changed = تغير الملف بعد توقيعه.
credentials-fault-signature = التوقيع غير مطابق.
credentials-fault-contents = محتواها تغير أو هو ناقص.
credentials-fault-revoked = ألغيت شهادة الجهة الموقعة.
credentials-fault-ingredient = بيانات اعتماد إصدار سابق أو أحد المكونات غير صالحة ({ $code }).
credentials-fault-unreadable = هي تالفة وتتعذر قراءتها.
credentials-fault-certificate = شهادة الجهة الموقعة غير صالحة لبيانات Content Credentials.
credentials-fault-exclusion = يستثني توقيعها من الملف أكثر مما تسمح به مكتبة C2PA.
credentials-fault-unsupported = هي بصيغة لا تقرؤها مكتبة C2PA.
credentials-fault-other = ترفضها مكتبة C2PA ({ $code }).
credentials-row-status = بيانات Content Credentials
credentials-row-signer = الجهة الموقعة
credentials-row-check = التحقق من الجهة الموقعة
credentials-row-stamp = تاريخ التوقيع
credentials-row-tool = أداة التوقيع
credentials-row-lists = قوائم الثقة
credentials-not-stated = غير مذكور
credentials-check-trusted = نعم: تعود الشهادة إلى شهادة في قائمة الثقة.
credentials-check-in-part = جزئيا: تعود الشهادة إلى شهادة في قائمة الثقة، لكنها منتهية، ولا يبين سريانها عند التوقيع إلا ختم زمني غير متحقق منه.
credentials-check-unlisted = لا: الجهة الموقعة ليست في قائمة الثقة، ويستطيع أي شخص ادعاء أي اسم.
credentials-check-none = لا: الاسم كما تذكره بيانات الاعتماد.
credentials-stamp = { $stamp ->
    [verified] { $time }، بختم زمني من جهة في قائمة الثقة
    [unverified] { $time }، بختم زمني تعذر التحقق من جهته
    [invalid] فيه ختم زمني يتعذر التحقق منه
   *[none] لا ختم زمني
}
credentials-unknown-date = تاريخ مجهول
credentials-lists = { $bundled ->
   *[yes] قوائم C2PA الرسمية (CC BY 4.0)، بتاريخ { $day }. لم يجر الاستعلام عن إلغاء الشهادات.
    [no] قوائم هذا الخادم، بتاريخ { $day }. لم يجر الاستعلام عن إلغاء الشهادات.
}
credentials-history = السجل في بيانات Content Credentials
credentials-this-file = هذا الملف
credentials-untitled = بلا عنوان
credentials-ingredient = أحد المكونات
credentials-thumbnail = الصورة المصغرة للرقم { $number }
credentials-steps-left-out = لا تعرض إلا الملفات الأولى: { $shown } من { $count }.
credentials-row-role = الدور
credentials-row-standing = بيانات اعتماده
credentials-row-step_tool = الأداة
credentials-row-actions = الإجراءات
credentials-row-step_signer = الاسم المعلن للجهة الموقعة
credentials-row-time = الوقت المعلن
credentials-role = { $relationship ->
    [parentOf] فتح لصنع الرقم { $number }
    [componentOf] وضع في الرقم { $number }
    [inputTo] من مدخلات الرقم { $number }
   *[other] استخدم في الرقم { $number }
}
credentials-no-actions = لم يسجل شيء
credentials-more-actions = و{ $count } غيرها
credentials-action-with-notes = { $action } ({ $notes })
credentials-action = { $name ->
    [addedText] إضافة نص
    [adjustedColor] ضبط اللون أو التعريض
    [color_adjustments] ضبط اللون أو التعريض
    [converted] تحويل
    [created] إنشاء
    [cropped] اقتصاص
    [deleted] حذف جزء
    [drawing] رسم أو تلوين
    [edited] تعديل
    [enhanced] تحسين
    [filtered] تطبيق مرشح
    [opened] فتح
    [orientation] تدوير أو قلب
    [placed] إدراج صورة أخرى
    [published] نشر
    [redacted] حجب معلومات
    [removed] إزالة صورة مدرجة
    [repackaged] إعادة تغليف
    [resized] تغيير الحجم
    [transcoded] إعادة ترميز
    [unknown] تغيير لم تسجل طبيعته
    [watermarked] إضافة علامة مائية
   *[other] { $name }
}
credentials-source = { $name ->
    [trainedAlgorithmicMedia] ذكاء اصطناعي توليدي
    [compositeWithTrainedAlgorithmicMedia] جزئيا بالذكاء الاصطناعي التوليدي
    [compositedWithTrainedAlgorithmicMedia] جزئيا بالذكاء الاصطناعي التوليدي
    [compositeSynthetic] جزئيا بالذكاء الاصطناعي التوليدي
    [digitalCapture] التقاط بكاميرا
    [computationalCapture] التقاط بكاميرا، مدمج من عدة لقطات
    [compositeCapture] تركيب من عدة لقطات
    [composite] تركيب
    [algorithmicallyEnhanced] تحسين بخوارزمية
    [algorithmicMedia] من صنع خوارزمية
    [digitalCreation] صنع على حاسوب
    [humanEdits] تعديل أجراه شخص
    [screenCapture] لقطة شاشة
   *[other] { $name }
}
