maps-title-check = Усі ознаки разом
maps-title-clones = Повторені деталі
maps-title-difference = Що різниться
maps-title-gu = Модель малих змін (GU)
maps-title-gg = Модель великих змін (GG)
maps-title-box = Ваша рамка, за візерунком шуму
maps-title-box_trace = Ваша рамка, за слідом камери
maps-title-other = Позначені ділянки

maps-meaning-check = Карта, за якою визначають вставлені ділянки.
maps-meaning-clones = Місця, які збігаються з іншою частиною фото точніше, ніж зазвичай збігаються просто схожі речі.

maps-low = { $method ->
    [clones] без двійника
   *[other] як решта
}
maps-high = { $method ->
    [clones] є двійник
   *[other] не як решта
}
maps-caveat = Зачіпка для перевірки, а не доказ: яскраві плями бувають і на нередагованих фото.

maps-legend-title = SpliceCheck: { $title }
maps-legend-end = { $meaning } ({ NUMBER($value, maximumSignificantDigits: 3) })
maps-legend-unassessed = не оцінено: { $share }
maps-legend-one-cue = Одна карта сама не дає відповіді, тож жодної ділянки не обведено.
maps-legend-not-outlined = На цій карті ділянки не обведено.
maps-legend-outlined = { $is_default ->
    [yes] Обведено: ділянки понад типовий поріг.
   *[no] Обведено: ділянки понад поріг { NUMBER($threshold, maximumSignificantDigits: 3) } (типовий — { NUMBER($default, maximumSignificantDigits: 3) }).
}
maps-legend-none = { $is_default ->
    [yes] Немає ділянок понад типовий поріг.
   *[no] Немає ділянок понад поріг { NUMBER($threshold, maximumSignificantDigits: 3) } (типовий — { NUMBER($default, maximumSignificantDigits: 3) }).
}
