check-band-lossless = صور لا يظهر فيها ضغط
check-band-high = نسخ محفوظة بجودة عالية
check-band-medium = نسخ خفيفة الضغط
check-band-low = نسخ شديدة الضغط
check-band-other = نسخ مرت بصيغة ويب مضغوطة أو فقدت معظم ألوانها
check-band-rescaled = صور داخل لقطات شاشة وصور مجمعة
check-band-small = نسخ صغيرة
check-band-video = إطارات فيديو
check-grade-good = نسخ جيدة
check-grade-worn = نسخ صغيرة أو مضغوطة أو متدهورة لسبب آخر
check-cue-camera_trace-title = أثر الكاميرا
check-cue-camera_trace-meaning = المواضع التي يختلف فيها النمط الدقيق الذي تتركه الكاميرا عن البقية.
check-cue-camera_trace-low = يشبه البقية
check-cue-camera_trace-high = لا يشبه البقية
check-cue-jpeg_history-title = سجل JPEG
check-cue-jpeg_history-meaning = المواضع التي تختلف فيها آثار حفظ سابق بصيغة JPEG عن البقية.
check-cue-jpeg_history-low = يشبه البقية
check-cue-jpeg_history-high = لا يشبه البقية
check-cue-scene-title = الانسجام مع المشهد
check-cue-scene-meaning = أجزاء لا تنسجم إضاءتها وحدتها وحدودها مع البقية، وهل تبدو الصورة كلها مركبة. قد تبدو الأشياء الحقيقية في غير مكانها أيضا، ولذلك يحتسب هذا مع القرائن الأخرى.
check-cue-scene-low = منسجم
check-cue-scene-high = غير منسجم
check-too-small = هذه الصورة أصغر من أن يمكن تقييمها ({ $width }×{ $height } بكسل؛ ويلزم لكل ضلع { $needed } على الأقل). ابحث عن نسخة أكبر، والأفضل الملف الأصلي.
check-too-compressed = هذه النسخة مضغوطة بشدة (جودة JPEG نحو { $quality }) حتى ضاعت حدود الأشياء فيها. ابحث عن نسخة أفضل، وحبذا الملف الأصلي.
check-blank = هذه الصورة فارغة، أو تكاد تكون كلها سوداء أو محترقة الإضاءة أو شفافة أو بلون واحد، فليس فيها حبيبات كاميرا يمكن تحليلها. تأكد أنه الملف الصحيح، أو ابحث عن الصورة الأصلية.
check-mostly-blank = لا يظهر ما يمكن مقارنته إلا في { $share } من هذه الصورة؛ والبقية سوداء أو محترقة الإضاءة أو شفافة أو بلون واحد. ابحث عن الصورة الأصلية.
check-all-covered = ليس في هذه الصورة إلا شعارات أو كتابة. ابحث عن الصورة الأصلية.
check-document = معظم هذه الصورة نص، مثل وثيقة أو لقطة شاشة لرسالة. ولن يظهر تغيير الكلمات أو الأرقام في بكسلاتها. إن كانت تضم صورة فوتوغرافية فصحّح الاقتصاص لفحصها وحدها.
check-panels-unassessed = { $count ->
    [one] لا تحتسب إلا الصورة التي داخل هذا الملف، فما يلي يخص ذلك الجزء. { $obstacle }
    [two] يتعذر تقييم أي من الصورتين داخل هذا الملف. ما يلي يخص أكبرهما. { $obstacle }
    [few] يتعذر تقييم أي صورة داخل هذا الملف. ما يلي يخص أكبرها. { $obstacle }
   *[other] يتعذر تقييم أي صورة داخل هذا الملف. ما يلي يخص أكبرها. { $obstacle }
}
check-other-traits = جرت ملاءمة { $file } على سمات أخرى. شغل training.run.
check-other-release = الملف { $file } من إصدار آخر. أعد تثبيت SpliceCheck.
check-no-rates = النسب المقيسة للفحص مفقودة. أعد تثبيت SpliceCheck.
