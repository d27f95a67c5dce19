credentials-remark = Content Credentials. { $status }
credentials-status-absent = Відсутні. Більшість фото їх не має, а більшість сайтів їх видаляє.
credentials-status-trusted = Довірені: файл не змінювався після підписання, а підписувач є в списку довіри C2PA. Це нічого не говорить про саму сцену чи про те, що було раніше.
credentials-status-valid = Чинні: файл не змінювався після підписання, але ім’я підписувача не вдалося підтвердити. Це нічого не говорить про саму сцену чи про те, що було раніше.
credentials-status-expired = Прострочені: файл не змінювався після підписання, але сертифікат підписувача прострочено, і жодна мітка часу не показує, що під час підписання він був чинним.
credentials-status-unverifiable = Не піддаються перевірці, тож не можуть ручатися за цей файл. Це не ознака зміни.
credentials-status-broken = Недійсні: вони не можуть ручатися за цей файл.
credentials-status-remote = У файлі їх немає. Він посилається на Content Credentials у мережі, яких не завантажували.
credentials-broken-ingredient = Його створено з файлу, власні Content Credentials якого недійсні.
credentials-of-ingredient = { $status ->
    [absent] Немає, тож про його походження нічого не відомо.
    [expired] Цілі, але сертифікат підписувача прострочено.
    [unverifiable] Неможливо перевірити.
    [broken] Недійсні.
   *[intact] Були цілі на момент використання.
}

credentials-fault-file_changed = Файл змінено після підписання.
credentials-fault-signature = Підпис не збігається.
credentials-fault-contents = Їхній вміст змінено, або він неповний.
credentials-fault-revoked = Сертифікат підписувача відкликано.
credentials-fault-ingredient = Content Credentials ранішої версії або складника не проходять перевірки ({ $code }).
credentials-fault-unreadable = Їх пошкоджено, і прочитати їх неможливо.
credentials-fault-certificate = Сертифікат підписувача не придатний для Content Credentials.
credentials-fault-exclusion = Їхній підпис оминає більше вмісту файлу, ніж дозволяє бібліотека C2PA.
credentials-fault-unsupported = Вони мають форму, якої бібліотека C2PA не читає.
credentials-fault-other = Бібліотека C2PA їх відхиляє ({ $code }).

credentials-row-status = Content Credentials
credentials-row-signer = Підписувач
credentials-row-check = Підписувача перевірено
credentials-row-stamp = Дата підписання
credentials-row-tool = Засіб підписання
credentials-row-lists = Списки довіри
credentials-not-stated = Не вказано
credentials-check-trusted = Так: сертифікат веде до сертифіката зі списку довіри.
credentials-check-in-part = Частково: сертифікат веде до сертифіката зі списку довіри, але його прострочено, і лише непідтверджена мітка часу показує, що під час підписання він був чинним.
credentials-check-unlisted = Ні: підписувача немає в списку довіри, а назватися будь-яким ім’ям може кожен.
credentials-check-none = Ні: ім’я подано так, як його вказано в Content Credentials.
credentials-stamp = { $stamp ->
    [verified] { $time }, за міткою часу від служби зі списку довіри
    [unverified] { $time }, за міткою часу від служби, яку не вдалося перевірити
    [invalid] Є мітка часу, яку неможливо перевірити
   *[none] Мітки часу немає
}
credentials-unknown-date = Невідома дата
credentials-lists = { $bundled ->
   *[yes] Офіційні списки C2PA (CC BY 4.0), дата: { $day }. Відкликання не перевірялося.
    [no] Власні списки цього сервера, дата: { $day }. Відкликання не перевірялося.
}

credentials-history = Історія в Content Credentials
credentials-this-file = Цей файл
credentials-untitled = Без назви
credentials-ingredient = Складник
credentials-thumbnail = Мініатюра файлу № { $number }
credentials-steps-left-out = Показано лише перші файли: { $shown } з { $count }.
credentials-row-role = Роль
credentials-row-standing = Його Content Credentials
credentials-row-step_tool = Інструмент
credentials-row-actions = Дії
credentials-row-step_signer = Заявлене ім’я підписувача
credentials-row-time = Заявлений час
credentials-role = { $relationship ->
    [parentOf] Відкрито, щоб створити № { $number }
    [componentOf] Поміщено в № { $number }
    [inputTo] Вхідні дані для № { $number }
   *[other] Використано в № { $number }
}
credentials-no-actions = Не записано
credentials-more-actions = і ще { $count }
credentials-action-with-notes = { $action } ({ $notes })

credentials-action = { $name ->
    [addedText] Додано текст
    [adjustedColor] Скориговано колір або експозицію
    [color_adjustments] Скориговано колір або експозицію
    [converted] Конвертовано
    [created] Створено
    [cropped] Обрізано
    [deleted] Частину видалено
    [drawing] Домальовано
    [edited] Відредаговано
    [enhanced] Поліпшено
    [filtered] Застосовано фільтр
    [opened] Відкрито
    [orientation] Повернуто або віддзеркалено
    [placed] Поміщено інше зображення
    [published] Опубліковано
    [redacted] Вилучено відомості
    [removed] Поміщене зображення прибрано
    [repackaged] Перепаковано
    [resized] Змінено розмір
    [transcoded] Перекодовано
    [unknown] Змінено в спосіб, якого не записано
    [watermarked] Додано водяний знак
   *[other] { $name }
}

credentials-source = { $name ->
    [trainedAlgorithmicMedia] генеративний ШІ
    [compositeWithTrainedAlgorithmicMedia] частково генеративний ШІ
    [compositedWithTrainedAlgorithmicMedia] частково генеративний ШІ
    [compositeSynthetic] частково генеративний ШІ
    [digitalCapture] знято камерою
    [computationalCapture] знято камерою, об’єднано з кількох кадрів
    [compositeCapture] складено з кількох знімків
    [composite] складене зображення
    [algorithmicallyEnhanced] поліпшено алгоритмом
    [algorithmicMedia] створено алгоритмом
    [digitalCreation] створено на комп’ютері
    [humanEdits] відредаговано людиною
    [screenCapture] скриншот
   *[other] { $name }
}
