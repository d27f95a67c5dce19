triage-title = Сортувати фото
triage-purpose = Перевірте багато фото одразу й дізнайтеся, які переглянути першими.
triage-drop = Перетягніть сюди фото або ZIP із фото
triage-limits = Файлів — до { $files }, загалом до { $held } МБ. Файл або ZIP може мати до { $each } МБ, а розпакований ZIP — до { $unpacked } ГБ. Вони лишаються в пам’яті й не зберігаються.
triage-full-bytes = Це не додано, бо список вміщує щонайбільше { $megabytes } МБ. { triage-full-advice }
triage-full-files = Це не додано, бо найбільша кількість файлів у списку — { $count }. { triage-full-advice }
triage-full-advice = Збережіть таблицю й очистьте список або перевірте папку з командного рядка.
triage-clear = Очистити список
triage-cleared = Список очищено. Його можна повернути, доки ви не додасте нові файли або не зітрете його.
triage-undo = Скасувати
triage-erase = Стерти зараз

triage-checking = Перевіряємо наступне фото
triage-checking-progress = Перевірено { $done } з { $total }
triage-comparing = Порівнюємо наступну копію
triage-comparing-progress = Порівняно копій: { $done } з { $total }
triage-reading = Читаємо файл

triage-order = Порядок у списку
triage-order-suspicion = Спершу найпідозріліші
triage-order-name = За назвою
triage-order-folder = За папкою
triage-order-unchecked = Спершу неперевірені
triage-filter = Показати лише
triage-hide-done = Сховати готові
triage-none-shown = Файлів для показу не лишилося. Змініть фільтр, щоб побачити решту.
triage-download = { $is_filtered ->
    [yes] Зберегти всю таблицю, файлів: { $count } (CSV)
   *[no] Зберегти таблицю (CSV)
}
triage-caveat = Ознака — це зачіпка, а не доказ, і жодна відповідь не знімає сумнівів щодо фото. Клавіші зі стрілками гортають список, Enter відкриває фото, а D відмічає його як готове.
triage-tally = { $answer }: **{ $count }**
triage-tally-differing = Копії, що відрізняються від найкращої копії свого зображення: **{ $count }**
triage-some-unchecked = Не всі файли вдалося перевірити. Для кожного з них є рядок із причиною.
triage-unlisted = Інші файли, яких не додано і які не мають рядка: { $count }

triage-done = Готово
triage-unchecked = Не перевірено
triage-waiting = Ще не перевірено: цю таблицю збережено, коли список іще опрацьовувався.
triage-refused = { $cause }
triage-failed = На цьому файлі в SpliceCheck стався збій. Повідомте про це, будь ласка: { $error }
triage-garbled-name = У ZIP не вказано кодування цієї назви, тож вона може бути спотворена.
triage-own-notes = Ваші нотатки: { $notes }
triage-best-copy = Зображення { $picture }: найкраща копія за деталізацією і стисненням (усього копій: { $count }). Це не обов’язково оригінал.
triage-lesser-copy = Зображення { $picture }. { $compared }
triage-not-compared = Ще не порівняно.
triage-not-comparable = Не вдалося порівняти з найкращою копією: { $cause }
