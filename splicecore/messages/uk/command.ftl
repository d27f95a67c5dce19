command-about = Показує, чи має зображення ознаки редагування або ШІ, і де саме. Без команди відкриває застосунок.
command-commands = команди
command-host = адреса для з’єднань (типово: лише цей комп’ютер; 0.0.0.0 обслуговує всю кімнату)
command-port = типово: перший вільний, починаючи з 8501
command-base-url-path = префікс URL за зворотним проксі
command-appendix = додати до звіту всі карти й думку класифікатора
command-train = навчити класифікатор на власних фото

command-analyze = перевірити файли й папки без застосунку
command-analyze-about = Перевіряє фото, а також папки з усіма підпапками.
command-analyze-paths = фото, відео, документ, папка або *.jpg
command-analyze-method = check (типово) дає відповідь; gu, gg і box дають одну з карт Splicebuster
command-analyze-box = місце для перевірки, у пікселях правильно повернутого фото
command-analyze-json = виводити для кожного зображення рядок з одним об’єктом JSON
command-analyze-csv = записати таблицю з рядком для кожного зображення
command-analyze-maps = записати карту й маску кожного фото в PNG
command-analyze-reports = записати звіт HTML для кожного фото
command-analyze-location = додати до звітів місце зйомки, імена й підписи
command-analyze-thumbnails = показувати у звітах власні мініатюри файлу
command-analyze-jobs = скільки фото одночасно (типово: одне на ядро)
command-analyze-exit-codes =
    коди завершення:
      0    усі файли проаналізовано, хоч би якою була відповідь
      1    роботу завершено, але з якимось файлом сталася помилка
      2    неправильний виклик або фото не знайдено; нічого не записано
      3    зупинено достроково: не вдалося записати результат або процесу забракло пам’яті
      130  перервано
    Після 3 і 130 готові рядки й файли зберігаються.

command-compare = показати, що змінилося між двома копіями зображення
command-compare-about = Суміщає дві копії зображення й повідомляє, де вони різняться.
command-compare-photo = копія, у пікселях якої вказано ділянки
command-compare-other = інша копія
command-compare-json = вивести один об’єкт JSON
command-compare-report = записати звіт HTML для A разом із порівнянням
command-compare-exit-codes = Завершується з кодом 0 за будь-якої відповіді та з кодом 1, якщо файл неможливо порівняти.

command-options-before-train = перед train не може бути параметрів
command-box-and-method = --method box і --box L,T,W,H слід указувати разом
command-not-a-box = '{ $text }' — це не чотири цілі числа: зліва,згори,ширина,висота, наприклад 120,80,300,200
command-empty-box = ширина й висота мають бути більшими за нуль
command-not-a-count = '{ $text }' — це не ціле число від 1
command-not-a-port = '{ $text }' — це не порт від 1 до 65535
command-no-photos = там не знайдено фото
command-output-is-input = { $path } — вхідний файл, і його було б перезаписано. Запишіть в інше місце
command-not-a-table = --csv вказує на { $path }, а це не таблиця з попереднього запуску. Дайте нову назву, наприклад results.csv
command-not-a-report = --report вказує на { $path }, а це не попередній звіт. Дайте нову назву, наприклад report.html

command-interrupted = splicecheck: перервано. Усе готове збережено.
command-stopped = splicecheck: { $cause }. Усе готове збережено.
command-cannot-write = не вдалося записати { $path }: { $cause }
command-standard-output = стандартний вивід
command-table-in-use = у цей файл пише інший запуск. Укажіть для --csv іншу назву
command-worker-lost = система завершила робочий процес, найімовірніше через брак пам’яті. Спробуйте --jobs 1
command-about-file = { $file }: { $cause }

command-unit = фото
command-passed-over = { $count ->
    [one] Пропущено { $count } файл іншого типу.
    [few] Пропущено { $count } файли інших типів.
   *[other] Пропущено { $count } файлів інших типів.
}
command-table-kept = Фото не знайдено, тож попередню таблицю { $path } лишено без змін.
command-error = { $file }: помилка: { $cause }
command-verdict = { $verdict ->
    [changed] змінено
    [unchanged] без змін
   *[unrelated] не пов’язані
}
command-region = ділянка { $number }: { $left },{ $top },{ $width },{ $height }
command-copy-of = Те саме зображення, що й { $file }
command-copy = { $title }: { $file }, { $about }
command-total = { $kind }: { $count }
command-total-analysed = проаналізовано
command-total-errors = помилки
command-total-declared = марковано як { $kind }
command-total-copies = копії попереднього файлу
command-language = мова повідомлень і звітів, з будь-якою командою
command-public-url = адреса, яку відкривають відвідувачі, за проксі або на хостинговій платформі
command-not-a-url = '{ $text }' не є адресою на зразок https://tools.example.org/splicecheck
command-short-password = { $name } закороткий. Найменша кількість символів: { $least }
