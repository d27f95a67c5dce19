conclusion-outcome-edited = Зображення редагували.
conclusion-outcome-ai = Зображення створено або змінено за допомогою ШІ.
conclusion-outcome-miscaptioned = На зображенні не те, що стверджують.
conclusion-outcome-supported = Наші перевірки свідчать на користь твердження.
conclusion-outcome-unresolved = Нам не вдалося це з’ясувати.
conclusion-by = Висновок: { $name }, { DATETIME($date, dateStyle: "long") }
conclusion-unsigned = Журналістський висновок (не підписано)
conclusion-none = Журналістського висновку не зазначено.
conclusion-software = Що знайшла програма
conclusion-own-mark = Власна позначка { $letter }
conclusion-struck = { $number }: відхилено
conclusion-dismissed-region = Відхилено: ділянка { $number } ({ $title })
conclusion-dismissed-sign = Відхилено: { $title }
conclusion-dismissed-earlier = Відхилено: позначка з попередньої перевірки
conclusion-dismissed-count = { $count ->
    [1] Під час журналістського розгляду відхилено одну позначку програми.
    [one] Під час журналістського розгляду відхилено { $count } позначку програми.
    [few] Під час журналістського розгляду відхилено { $count } позначки програми.
   *[other] Під час журналістського розгляду відхилено { $count } позначок програми.
}
conclusion-marks = Відхилені й додані позначки
conclusion-mark = Позначка
conclusion-reason = Причина

conclusion-choose = Який ваш висновок?
conclusion-outcome-open = Ще не вирішено
conclusion-regions = { $count ->
    [1] Ділянка { $numbers } ({ $title })
   *[other] Ділянки { $numbers } ({ $title })
}
conclusion-why-dismiss = Причина відхилення: { $mark }
conclusion-why-dismiss-hint = Наприклад: наліпка на вікні
conclusion-dismiss = Відхилити
conclusion-needs-reason = Спершу вкажіть причину. Вона лишиться в записі.
conclusion-take-back = Скасувати
conclusion-add-mark = Додати власну позначку
conclusion-remark = Що ви там бачите?
conclusion-add = Додати цю позначку
conclusion-place = Клацніть потрібне місце на зображенні або пересуньте позначку клавішами зі стрілками.
conclusion-new-mark = Нова позначка
conclusion-width = Ширина
conclusion-height = Висота
conclusion-name = Ваше ім’я
conclusion-sign = Підписати
conclusion-needs-conclusion = Виберіть або напишіть висновок і вкажіть своє ім’я.
conclusion-signature-stale = Після підписання змінилися висновок, твердження або позначка. Підпишіть знову.
conclusion-save = Зберегти справу для колеги
conclusion-save-why = Збережена справа містить ваші нотатки й файли такими, як вони надійшли, з місцем зйомки та іменами. Щоб відкрити справу, перетягніть її сюди, як фото.
