classifier-headline-chance = Це урок, а не думка: у тестах цей класифікатор був не кращим за підкидання монети.
classifier-headline-untested = Це урок, а не думка: цю модель тестували на надто малій кількості фото.
classifier-headline-unfamiliar = Другої думки немає: це фото не схоже на ті, на яких навчався класифікатор.
classifier-headline-leaky = Другої думки немає: ця модель могла навчитися розпізнавати спосіб збереження файлів, а не монтаж.
classifier-lesson = Метод зводить текстуру всього фото до одного числа, яке не є ймовірністю: тут це { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }. У статті про метод таке число вважають вердиктом. Ніколи на цій підставі нікого не звинувачуйте й не знімайте сумнівів щодо фото.

classifier-spliced = Монтаж
classifier-not_spliced = Не монтаж
classifier-leans-spliced = { $slightly ->
    [yes] Слабка друга думка: вона трохи схиляється до відповіді «монтаж».
   *[no] Слабка друга думка: вона схиляється до відповіді «монтаж».
}
classifier-leans-not_spliced = { $slightly ->
    [yes] Слабка друга думка: вона трохи схиляється до відповіді «не монтаж».
   *[no] Слабка друга думка: вона схиляється до відповіді «не монтаж».
}
classifier-caveat = Класифікатор оцінює текстуру всього фото й не може показати, де саме зміна. Ніколи на підставі цієї думки нікого не звинувачуйте й не знімайте сумнівів щодо фото.

classifier-record = { $tests ->
    [own] На власних тестових фото цієї моделі, половина з яких — підробки, такий результат був правильним приблизно в { $tenths } із 10 випадків.
    [any] На копіях усіх видів, половина з яких — підробки, такий результат був правильним приблизно в { $tenths } із 10 випадків.
   *[band] На подібних копіях, половина з яких — підробки, такий результат був правильним приблизно в { $tenths } із 10 випадків.
}
classifier-record-measured = { $side ->
    [spliced] { classifier-record } Там, де підробки трапляються рідше, він частіше хибний.
   *[not_spliced] { classifier-record }
}
classifier-record-chance = { classifier-record } Підкидання монети могло б дати те саме.
classifier-record-untested = Тестових фото з таким результатом було замало, щоб сказати, як часто він правильний.
classifier-record-unfamiliar = Його число тут нічого не означає.
classifier-record-leaky = У навчальному наборі моделі спосіб збереження файлу видає його клас, тож її тести нічого не говорять про те, як часто вона має рацію. Збережіть обидва класи однаково й навчіть її знову.
classifier-record-unvetted = Ця модель походить із ранішого випуску, який не записував, чи спосіб збереження фото видавав їхній клас. Навчіть її знову, щоб дізнатися, як часто вона має рацію.

classifier-no-stand-in = Класифікатор надто слабкий, щоб замінити основну перевірку.
classifier-adds-nothing = Класифікатор тут нічого не додає. Орієнтуйтеся на основну перевірку.
classifier-beside-signs_of_editing = { $side ->
    [spliced] Обидва результати вказують в один бік, але класифікатор надто слабкий, щоб щось підтвердити.
   *[not_spliced] Результати розходяться. Класифікатор усереднює все фото, і одна змінена частина в ньому ледь помітна. Орієнтуйтеся на основну перевірку.
}
classifier-beside-nothing_found = { $side ->
    [spliced] Результати розходяться. Класифікатор бачить лише загальну текстуру, на яку сюжет і стиснення впливають набагато більше, ніж редагування. Орієнтуйтеся на основну перевірку.
   *[not_spliced] Обидва результати вказують в один бік, але це не знімає сумнівів щодо фото: обидва методи пропускають багато змін.
}

classifier-margin = Відступ SVM дорівнює { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }; понад 0 — бік монтажу. Серед зображень, схожих на навчальний набір, це відповідає ймовірності монтажу { $probability }.
classifier-test-own = У перехресній перевірці цієї моделі відступ із таким знаком був правильним для { $right }.
classifier-test-any = У нашому тесті на копіях усіх видів відступ із таким знаком був правильним для { $right }. { classifier-test-photos }
classifier-test-band = У нашому тесті на групі «{ $copies }» відступ із таким знаком був правильним для { $right }. { classifier-test-photos }
classifier-test-photos = Підробки зробили й виклали в мережу люди, а кожне джерело дало стільки ж нередагованих фото, скільки й підробок.

classifier-untouched = Нередаговані
classifier-this-photo = Це фото
classifier-coin-toss = Підкидання монети
classifier-curve = { $name } ({ NUMBER($auc, minimumFractionDigits: 2, maximumFractionDigits: 2) })
classifier-flagged = Позначено нередагованих фото
classifier-found = Знайдено монтажів
classifier-feature-mean = { $channel }: середнє
classifier-feature-variance = { $channel }: дисперсія
classifier-feature-skewness = { $channel }: асиметрія
classifier-feature-kurtosis = { $channel }: ексцес

classifier-photo-too-small = Це фото замале для класифікатора, який порівнює блоки { $block }×{ $block } пкс. Пошукайте більшу копію.
classifier-make-anew = Створіть нову модель командою `splicecheck train`.
classifier-model-damaged = Цей файл моделі пошкоджено. { classifier-make-anew }
classifier-model-foreign = Цей файл не є моделлю класифікатора SpliceCheck. { classifier-make-anew }
classifier-model-too-large = Ця модель завелика: обмеження — { $megabytes } МБ після розпакування. Навчіть її на меншій кількості фото.
classifier-model-too-new = Ця модель має формат версії { $version }, а цей SpliceCheck читає версії до { $newest } включно. Оновіть SpliceCheck.

classifier-title = Класифікувати все фото
classifier-lead = Подивіться, як опублікований метод вимірює текстуру фото і чого це варте.
classifier-measuring = Вимірюємо текстуру
classifier-own-in-use = Це результат вашої власної моделі: { $name }
classifier-gauge = Шкала: стрілка на боці «{ $side }»

classifier-textures = Що вимірює класифікатор
classifier-textures-note = Текстура кожного квадрата { $block }×{ $block } пкс: найстрокатіші показано білим. Це не карти підозри. Кожну зведено до чотирьох чисел, що разом дають дванадцять ознак зі статті.
classifier-texture = Карта текстури: { $channel }
classifier-channel-Y = Яскравість
classifier-channel-Cb = Синій–жовтий
classifier-channel-Cr = Червоний–зелений

classifier-details = Докладніше
classifier-method = Це метод опорних векторів (SVM) на 12 ознаках узагальненої k-символьної функції Віттекера (GKSWF) у каналах яскравості (Y), синій–жовтий (Cb) і червоний–зелений (Cr). Його число — це відступ SVM.
classifier-extended = Ця модель додає до 12 ознак зі статті ще { $count }: про дрібніші та більші деталі, про відмінності між сусідніми квадратами та про найрізкіші краї.
classifier-scatter = Це фото серед навчальних
classifier-scatter-note = Дві з дванадцяти ознак. Там, де два види змішуються, за текстурою їх не розрізнити.
classifier-axis-across = По горизонталі
classifier-axis-up = По вертикалі
classifier-roc = Знахідки проти хибних тривог (ROC)
classifier-roc-note = Що ближче крива до верхнього лівого кута, то краще. У дужках — площа під нею (AUC): 1 — ідеально. На цих фото модель не навчалася.
classifier-set = { $name ->
    [own] Власні фото, відкладені для тесту
    [Contest] Конкурсні
    [Viral] Вірусні
   *[other] { $name }
}
classifier-features = 12 ознак
classifier-column-feature = Ознака
classifier-column-value = Значення
classifier-download = Зберегти ознаки (CSV)

classifier-own = Використати власну модель
classifier-own-advice = `splicecheck train FOLDER --out MODEL.npz` навчає модель на ваших фото. Вона діє лише на цій сторінці й лише у вашій вкладці.
classifier-own-file = Файл моделі (.npz)
classifier-own-drop = Повернути вбудовану модель
