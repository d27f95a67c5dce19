facts-row-sha256 = SHA-256
facts-row-frame = Кадр на
facts-row-video = SHA-256 відео
facts-row-format = Формат
facts-row-size = Розмір
facts-row-quality = Якість JPEG
facts-row-caption = Підпис
facts-row-creator = Автор
facts-row-prompter = Автор промпту
facts-row-credit = Зазначення авторства
facts-row-camera = Камера
facts-row-taken = Знято
facts-row-changed = Востаннє змінено
facts-row-software = Програма
facts-row-title = Назва
facts-row-source = Джерело
facts-row-copyright = Авторське право
facts-row-contact = Контакти автора
facts-row-instructions = Вказівки
facts-row-comment = Коментар
facts-row-prompt = Промпт
facts-row-damaged = Пошкоджені метадані
facts-row-location = Місце зйомки

facts-format = { $lossy ->
   *[yes] { $format }, із втратами
    [no] { $format }, без втрат
}
facts-size = { $width }×{ $height } пкс, { NUMBER($bytes, useGrouping: 1) } Б
facts-quality = Приблизно { $quality } зі 100 (оцінка, лише останнє збереження)
facts-no-zone = { $time } (часового поясу не знайдено)
facts-date-of-making = { $dates }, записано як дату створення файлу
facts-none-found = Не знайдено
facts-not-read = Не знайдено, але частину метаданих пошкоджено
facts-left-out = Не включено до цього звіту

facts-part-header = заголовок
facts-part-text = текст
facts-part-exif = EXIF
facts-part-settings = налаштування камери
facts-part-gps = координати GPS
facts-part-xmp = XMP
facts-part-iptc = IPTC
facts-part-thumbnail = мініатюра
facts-part-signed_thumbnail = мініатюра в Content Credentials

facts-caveat = Відсутність метаданих нічого не доводить: більшість сайтів і месенджерів їх видаляє. А наявні метадані легко змінити.
facts-private = До цього звіту не включено місце зйомки, а з ним і все, що могло б назвати місце чи джерело: імена, контакти, підписи, коментарі, промпти й назви інших файлів.
facts-thumbnail-hint = Якщо на ній є те, чого немає на фото, то фото змінили пізніше.
facts-thumbnails-left-out = Файл містить мініатюри. Їх не включено до цього звіту, бо на них може бути видно те, що з фото обрізали.
