brief-says-nothing_found = لا يبرز أي جزء من الصورة.
brief-says-cannot_tell = ما بقي من أدلة في هذه النسخة لا يكفي.
brief-says-cannot_assess = هذه النسخة أصغر أو أشد ضغطا أو أكثر فراغا من أن تفحص.
brief-says-document = معظم هذا نص. لن يظهر تغيير الكلمات، فتأكّد منه لدى كاتبه.
brief-lead = { $alarms ->
    [0] خيط للتحري، لا إثبات: يظهر هذا أيضا في أقل من 1 من كل 100 صورة غير معدلة.
   *[other] خيط للتحري، لا إثبات: يظهر هذا أيضا في نحو { $alarms } من كل 100 صورة غير معدلة.
}
brief-not-proof = خيط للتحري، لا إثبات.
brief-worth-nothing_found = هذا لا يثبت سلامتها: نرصد نحو { $tenths } من كل 10 أجزاء ملصقة.
brief-worth-cannot_tell = هذا لا يثبت سلامتها: معظم التعديلات لن تظهر.
brief-misses-ai = تفوتنا معظم تعديلات الذكاء الاصطناعي.
brief-no-word = هذا لا يثبت شيئا ولا ينفيه.
brief-also = { $more ->
    [0] أيضا: { $title }.
   *[other] أيضا: { $title } (+{ $more }).
}
brief-byline = بحسب الملف: { $facts }
brief-date = { DATETIME($date, dateStyle: "long") }
brief-next-earlier = التالي: ابحث عن نسخة أقدم
brief-next-better = التالي: ابحث عن نسخة أفضل
brief-next-compare = التالي: قارن النسختين
