origin-headline-generated = У файлі вказано, що його створив ШІ.
origin-headline-ai_edited = У файлі вказано, що його відредаговано за допомогою ШІ.
origin-headline-composite = У файлі вказано, що його складено з кількох зображень.
origin-headline-computer_made = У файлі вказано, що його створено на комп’ютері, а не камерою.
origin-headline-screen_capture = У файлі вказано, що це скриншот.

origin-signature-trusted = Цю заяву підписано, а підписувач є в списку довіри C2PA.
origin-signature-valid = Цю заяву підписано й не змінено, але ім’я підписувача не вдалося підтвердити.
origin-signature-expired = Цю заяву підписано й не змінено, але сертифікат підписувача прострочено.
origin-signature-unverifiable = Цю заяву було підписано, але її Content Credentials не вдалося перевірити, тож вона вважається непідписаною.
origin-signature-broken = Цю заяву було підписано, але її Content Credentials недійсні, тож вона вважається непідписаною.
origin-signature-absent = Цю заяву не підписано: вона міститься в метаданих, які може записати будь-хто.

origin-no-label = Маркування ШІ в цьому файлі не знайдено.
origin-no-label-read = Маркування ШІ в цьому файлі не знайдено, але частину його метаданих не вдалося прочитати.

origin-particular-tool = Інструмент:
origin-particular-model = Модель:
origin-particular-parts = У нього поміщено:
origin-particular-signer = Підписувач:
origin-summary-tool = Інструмент: { $tool }.
origin-summary-signer = Підписувач: { $signer }.

origin-in-turn = { $before } { $after }
