widgets-text-claim = Твердження
widgets-text-claim-hint = Що нібито зображено на фото і хто це каже
widgets-text-source = Адреса джерела
widgets-text-source-hint = Де ви його знайшли. Цю адресу ніколи не відкривають.
widgets-text-conclusion = Своїми словами
widgets-text-conclusion-hint = Що ви з’ясували і звідки це знаєте
widgets-text-notes = Ваші нотатки
widgets-text-notes-hint = Кого ви питали і що ще перевірили
widgets-earlier-notes = { $count ->
    [1] Ваші нотатки до попереднього фото збережено
    [one] Ваші нотатки до { $count } попереднього фото збережено
    [few] Ваші нотатки до { $count } попередніх фото збережено
   *[other] Ваші нотатки до { $count } попередніх фото збережено
}
widgets-earlier-notes-on = Відкрийте { $name } знову, щоб продовжити ці нотатки, або скопіюйте їх.
widgets-earlier-notes-discard = Видалити попередні нотатки
widgets-text-too-long = Це не додано, бо найбільша кількість символів у цьому полі — { NUMBER($most, useGrouping: 1) }. Скоротіть текст або додайте його частину.

widgets-ok = Гаразд
widgets-dismiss = Закрити
widgets-connection-lost = З’єднання зі SpliceCheck втрачено. Не закривайте цю вкладку: у ній ваші нотатки, і вона продовжить роботу, щойно з’єднання відновиться.

widgets-upload = Завантажити
widgets-upload-limit = { $megabytes } МБ на файл
widgets-upload-files = Вибрати файли
widgets-upload-more = Додати файли
widgets-upload-cancel = Скасувати завантаження
widgets-upload-holding = Хвилинку: це відкриється, щойно надійдуть ваші файли.
widgets-not-added = Не додано: { $name }
widgets-not-opened = Файл «{ $name }» не відкрито.
widgets-still-open = Файл «{ $name }» лишається відкритим.
widgets-too-large = Цей файл перевищує обмеження в { $megabytes } МБ.
widgets-cause-large = { widgets-too-large } Обріжте зображення до сумнівної частини, не змінюючи масштабу. Відео вкоротіть, а документ розділіть.
widgets-cause-large_zip = { widgets-too-large } Розділіть його на менші ZIP для сторінки «Сортувати фото» або розпакуйте.
widgets-cause-413 = Проксі перед SpliceCheck відхилив цей файл через розмір. Попросіть адміністратора сервера підвищити це обмеження.
widgets-cause-403 = Сервер відхилив завантаження. Якщо SpliceCheck показано всередині іншого сайту, відкрийте його в окремій вкладці. Інакше оновіть сторінку.
widgets-cause-broken = Завантаження обірвалося. Перевірте з’єднання й додайте файл ще раз.
widgets-cause-no-room = Пам’ять сервера заповнена. Закрийте те, що вже не потрібне, або спробуйте пізніше.
widgets-cause-third-copy = Ця сторінка приймає дві копії за раз, тож узято перші дві. Більше приймає сторінка «Сортувати фото».

widgets-paste-copied = Скопійоване зображення втратило метадані й Content Credentials, і його закодовано заново. Для повної перевірки збережіть зображення як файл і перетягніть його сюди.
widgets-paste-address = Це адреса, а SpliceCheck нічого не завантажує з мережі. Відкрийте її в іншій вкладці, виберіть на зображенні «Зберегти зображення як» і перетягніть файл сюди.
widgets-drop-only-first = Ця сторінка приймає одне фото за раз, тож узято перше. Більше приймає сторінка «Сортувати фото».
widgets-drop-folder = Це папка. Перетягніть одне фото або перетягніть папку на сторінку «Сортувати фото».
widgets-drop-no-uploader = Тут зараз нікуди додати фото. Спершу виберіть на цій сторінці власне фото або перейдіть на сторінку «Перевірити фото».

widgets-names-garbled = Деякі назви файлів можуть бути спотворені, бо в їхньому ZIP не вказано кодування. Виберіть кодову сторінку, з якою вони читаються правильно. Результати від цього не залежать.
widgets-names-in = Назви в { $zip }
widgets-code-page = Кодова сторінка назв
widgets-code-page-choose = Виберіть кодову сторінку
widgets-code-page-option = { $script } ({ $code }): { $sample }

widgets-open-choices = Показати варіанти
widgets-clear-choice = Скасувати вибір
widgets-no-choices = Збігів немає
widgets-step-down = Менше
widgets-step-up = Більше
widgets-tabs-left = Попередні вкладки
widgets-tabs-right = Наступні вкладки
widgets-explain = Пояснити
widgets-full-screen = На весь екран
widgets-skip = До основного вмісту
widgets-choose = Виберіть варіант

widgets-download-map = Зберегти карту
widgets-download-mask = Зберегти маску
widgets-legend-threshold = поріг
widgets-legend-hatched = не оцінено: { $share }

widgets-outlines = Контури
widgets-viewer-in = Збільшити
widgets-viewer-out = Зменшити
widgets-viewer-fit = Усе
widgets-viewer-all = Показати все фото
widgets-viewer-region = Збільшити ділянку { $number }
widgets-viewer-brightness = Яскравість
widgets-viewer-contrast = Контраст
widgets-viewer-reset = Скинути
widgets-viewer-hint = Клацніть і масштабуйте коліщатком
widgets-viewer-hint-touch = Масштаб і зсув — двома пальцями
widgets-viewer-true = { $zoom }×, пікселі файлу
widgets-viewer-fetching = { $zoom }×, отримуємо пікселі…
widgets-viewer-reduced = { $zoom }×, зменшено

widgets-wipe = Шторка
widgets-wipe-blink = Блимання
widgets-wipe-view = Вигляд
widgets-wipe-switch = Перемкнути
widgets-wipe-play = Пуск
widgets-wipe-pause = Пауза
widgets-wipe-position = Положення шторки
widgets-thumbnail-embedded = Вбудована мініатюра
widgets-thumbnail-embedded-compare = Порівняти з вбудованою мініатюрою
widgets-thumbnail-parent = Раніша версія в Content Credentials
widgets-thumbnail-parent-compare = Порівняти з ранішою версією в Content Credentials

widgets-clipboard-copy = Копіювати зображення
widgets-clipboard-save = Зберегти
widgets-clipboard-picture = Зображення для пошуку
widgets-download-failed = Не вдалося завантажити файл. Спробуйте ще раз або оновіть сторінку.
widgets-report-saved = Звіт у ваших завантаженнях.
widgets-report-again = Немає? Збережіть ще раз.
widgets-story-picture = Зображення
widgets-story-advice = Застереження нанесено на саме зображення, а метаданих файлу воно не містить. Публікуйте його цілим і лише якщо маєте право публікувати це фото.
widgets-story-download = Зберегти зображення
widgets-story-sentences = Два речення
widgets-story-copy = Копіювати речення
widgets-story-copied = Скопійовано. Використайте обидва: друге пояснює, чого варте перше.
widgets-story-refused = Цей браузер не дозволяє сторінці копіювати. Скопіюйте виділений текст вручну.

widgets-triage-list = Файли у списку
widgets-triage-file = Файл
widgets-triage-finding = Результат
widgets-triage-why = Чому
widgets-triage-opened = Відкрито
widgets-triage-compare = Порівняти з найкращою копією
