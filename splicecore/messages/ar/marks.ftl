marks-region = المنطقة { $number }
marks-rests-on = تستند إلى: { $cues }.
marks-twins-legend = المناطق التي لها لون واحد ويصل بينها خط تعرض الشيء نفسه.
marks-twins = يظهر الشيء نفسه في المناطق { $numbers }. ولا تبين البكسلات أيها الأسبق.
marks-same-as = { $count ->
    [one] تعرض ما تعرضه المنطقة { $others }.
    [two] تعرض ما تعرضه المنطقتان { $others }.
    [few] تعرض ما تعرضه المناطق { $others }.
   *[other] تعرض ما تعرضه المناطق { $others }.
}
marks-twin-either = { marks-same-as } ولا تبين البكسلات أيها الأسبق.
marks-twin-copy = { marks-same-as } وتبدو ملصقة أيضا، فالأرجح أنها هي النسخة.
marks-twin-source = { marks-same-as } ولا يظهر في هذه أي مؤشر تعديل آخر.
