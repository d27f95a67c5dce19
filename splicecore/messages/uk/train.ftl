train-help = Виконує тест зі статті про GKSWF на папці з фото, а потім навчає на них усіх модель, яку можна відкрити на сторінці «Класифікувати все фото». Коди завершення: 0 — готово, 2 — немає на чому навчати або неправильний виклик, 3 — не вдалося записати результат.
train-help-folder = з authentic/ і spliced/ або з Au/ і Tp/
train-help-out = файл моделі, який треба записати (.npz)
train-help-sweep = також протестувати блоки всіх розмірів
train-help-extended = додає 255 ознак до 12 зі статті, як у вбудованій моделі
train-help-block = у пікселях; типово: { $default }
train-help-k = k-символ; типово: { $default }
train-help-reading = типово: { $default }

train-reading = Читання
train-testing = Тестування
train-skipped = Пропущено { $path }: { $reason }
train-copy = Це копія { $path }.
train-counts = Нередагованих фото: { $untouched }, з монтажем: { $spliced }, пропущено: { $skipped }.
train-wrote = Модель записано в { $model }, а графік ROC — у { $plot }.

train-splits = Середнє з п’яти поділів 70/30
train-tpr = TPR
train-tnr = TNR
train-accuracy = Точність
train-auc = AUC
train-descriptor = GKSWF, блоки { $block } пкс
train-format-alone = Лише формат файлу
train-table-alone = Лише формат файлу й таблиця JPEG
train-leak = У цьому наборі спосіб збереження файлу видає його клас. Модель могла навчитися розпізнавати саме це, а не монтаж, тож застосунок не називатиме для неї ні відповіді, ні показників. Збережіть обидва класи однаково й навчіть її знову.

train-unreadable-folder = Папку { $folder } неможливо прочитати ({ $cause }).
train-no-classes = { $folder } має містити папки authentic/ і spliced/ або, як у CASIA, Au/ разом із Tp/ чи Sp/.
train-too-few = Знайдено нередагованих фото: { $untouched }, з монтажем: { $spliced }. Для навчання потрібно щонайменше по { $fewest } кожного виду.
train-plot-not-replaced = Графік ROC замінив би { $path }, а це не попередній графік. Укажіть для --out іншу назву файлу.
train-not-replaced = { $path } уже існує і не є моделлю, яку можна замінити. Укажіть для --out іншу назву файлу.
