report-title = Звіт SpliceCheck
report-made = { DATETIME($time, dateStyle: "long", timeStyle: "short") } UTC
report-claim = Твердження
report-source = Адреса джерела
report-notes = Нотатки
report-in-full = (повністю — у розділі «Докладніше»)
report-picture = { $is_marked ->
    [yes] Фото з пронумерованими ділянками
   *[no] Фото
}
report-outlined = Обведено
report-worth = Чого це варте
report-next-step = Наступний крок
report-also = Також

report-details = Докладніше
report-rates = Як часто перевірка має рацію
report-region = Ділянка
report-corner = Зліва, згори (пікселі)
report-size = Ширина × висота
report-share = Частка фото
report-why = Чому позначено
report-panels = Що перевірено
report-part = Частина зображення
report-result = Результат
report-not-checked = Не перевірено
report-box = Перевірена рамка
report-box-place = Зліва { $left }, згори { $top }, { $width } × { $height } пкс.
report-facts = Дані файлу
report-name = Назва файлу:
report-thumbnail = Мініатюра, вбудована у файл.
report-limits = Обмеження
report-limits-text = Позначену ділянку оброблено інакше, ніж решту, або вона повторює іншу. Так буває через вставку, але причиною можуть бути й ретуш, розмиття, доданий текст або портретний режим телефона. Жоден результат тут не говорить, хто й навіщо змінив фото. Показники помилок виміряно на тестових фото, і для фото інших видів вони можуть бути іншими.
report-versions = Версії
report-version = Версія { $version }, формат звіту { $format }
report-models = Моделі (SHA-256)
report-libraries = Бібліотеки
