home-title = Перевірити фото
home-purpose = Подивіться, чи є на зображенні ознаки редагування або ШІ, і де саме.
home-checking = Перевіряємо фото
home-elsewhere = **Відповідь основної перевірки: { $answer }.** { $finding }
home-go-back = До сторінки «Перевірити фото»

home-next-step = **Наступний крок.** { $step }
home-to-conclusion = Ваш висновок
home-to-details = Докладніше
home-to-story = Для матеріалу
home-to-report = Створити звіт
home-to-cropping = Сині межі неправильні?
home-to-box = Є сумнівне місце? Перевірте рамкою
home-region = **Ділянка { $number }**, { $share } фото
home-box-region = Узяти в рамку
home-unnumbered = { $count ->
    [1] Найменшу ділянку обведено без номера.
    [one] { $count } найменшу ділянку обведено без номера.
    [few] { $count } найменші ділянки обведено без номера.
   *[other] { $count } найменших ділянок обведено без номера.
}
home-found = Що знайдено
home-worth = Чого це варте

home-show = Показати
home-maps = Карти
home-view-photo = Фото
home-view-truth = Що змінили
home-truth = Контур показує, що змінили насправді. Це відомо, бо приклад створено для застосунку.
home-outlined = Обведено: { $title }.

home-section-details = Повна відповідь і наскільки їй довіряти
home-section-conclusion = Зробити висновок і підписати
home-section-search = Пошук ранішої копії
home-section-facts = Дані файлу
home-section-cropping = Виправити обрізання
home-section-story = Для вашого матеріалу
home-section-report = Звіт для редактора

home-search = Раніша копія — найнадійніший спосіб побачити, що змінили. Якщо пошук за всім фото нічого не дає, спробуйте його частину або дзеркальне відображення.
home-search-with = Що шукати
home-search-whole = Усе зображення
home-search-box = Ваша рамка
home-search-own = Власний фрагмент
home-search-across = Лівий і правий краї
home-search-down = Верхній і нижній краї
home-search-mirrored = Віддзеркалити
home-search-sites = Скопіюйте зображення і вставте його в пошук за зображенням: { $links }
home-search-privacy = SpliceCheck нічого не надсилає, і ці посилання не містять нічого з вашого фото. Те, що ви вставите, отримає відповідна компанія, і вона може це зберегти. Копія не має метаданих, але не шукайте за зображенням, яке могло б розкрити джерело.
home-search-found = Знайшли? Перетягніть сюди, щоб порівняти
home-search-cutting = Вирізаємо зображення
home-search-copied = Скопійовано. Вставте в пошук за зображенням на сайті.
home-search-refused = Цей браузер не дозволяє сторінці копіювати. Збережіть зображення й завантажте його на сайт.

home-facts-reading = Читаємо метадані файлу
home-facts-no-thumbnail = Вбудованої мініатюри, з якою можна порівняти фото, не знайдено.
home-facts-photo = Фото

home-crop = Виділіть кожне фото без тексту, панелей чи інших фото навколо нього.
home-crop-too-small = Це зображення замале для обрізання.
home-crop-picture = Зображення з межами кожного фото, яке буде перевірено
home-crop-across = { $name }: лівий і правий краї
home-crop-down = { $name }: верхній і нижній краї
home-crop-add = Додати фото
home-crop-remove = Прибрати { $name }
home-crop-check = Перевірити в цих межах
home-crop-as-one = Перевірити все як одне фото
home-crop-locate = Знайти фото заново

home-tell = Про що розповісти
home-drawing = Готуємо зображення

home-report = Одна сторінка з відповіддю, зображенням, поясненням, чого це варте, і наступним кроком, а далі — подробиці. Звіт відкривається в будь-якому браузері без інтернету і друкується в PDF. Він містить зменшену копію фото й назву файлу.
home-report-language = Мова звіту
home-with-location = Додати місце зйомки, імена й підписи
home-with-location-why = Вони можуть розкрити джерело.
home-with-thumbnails = Додати мініатюри з файлу
home-with-thumbnails-why = На них може бути видно те, що обрізали.
home-with-other_copy = Показати іншу копію та її назву
home-with-other_copy-why = Результат буде вказано в будь-якому разі. Щоб показати мініатюру, потрібен і прапорець вище.
home-with-appendix = Включити додаток про методи
home-with-appendix-why = Усі карти й думка класифікатора. Це триває довше.
home-download-report = Зберегти звіт
home-making-report = Створюємо звіт
