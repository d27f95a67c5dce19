brief-says-nothing_found = Жодна частина фото не вирізняється.
brief-says-cannot_tell = У цій копії лишилося замало слідів.
brief-says-cannot_assess = Ця копія замала, надто стиснута чи надто порожня для перевірки.
brief-says-document = Це переважно текст. Змінених слів не було б видно, тож уточніть у його автора.

brief-lead = { $alarms ->
    [0] Зачіпка, а не доказ: так буває і з менш ніж 1 зі 100 нередагованих фото.
   *[other] Зачіпка, а не доказ: так буває і з приблизно { $alarms } зі 100 нередагованих фото.
}
brief-not-proof = Зачіпка, а не доказ.
brief-worth-nothing_found = Це не знімає сумнівів: ми знаходимо приблизно { $tenths } із 10 вставок.
brief-worth-cannot_tell = Це не знімає сумнівів: більшості змін не було б видно.
brief-misses-ai = Більшість ШІ-змін ми пропускаємо.
brief-no-word = Це не свідчить ні за, ні проти.
brief-also = { $more ->
    [0] Також: { $title }.
   *[other] Також: { $title } (+{ $more }).
}

brief-byline = У файлі вказано: { $facts }
brief-date = { DATETIME($date, dateStyle: "long") }

brief-next-earlier = Далі: знайти ранішу копію
brief-next-better = Далі: знайти кращу копію
brief-next-compare = Далі: порівняти копії
