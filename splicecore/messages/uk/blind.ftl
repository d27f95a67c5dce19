blind-title = Порівняти дві моделі
blind-lead = Подивіться, де дві опубліковані моделі бачать зміну в дрібному візерунку фото.
blind-fitting = Налаштовуємо обидві моделі
blind-chart = { $title }: карта поверх фото
blind-numbers = Номери стоять над ділянками з основної перевірки.
blind-opacity = Непрозорість карти
blind-threshold = Поріг { $model }: що нижчий, то більше обведено
blind-reset = Скинути
blind-box = Найбільшу ділянку — в рамку
blind-details = Докладніше

blind-tool-zoom2d = Масштаб
blind-tool-pan2d = Зсунути
blind-tool-zoomIn2d = Збільшити
blind-tool-zoomOut2d = Зменшити
blind-tool-resetScale2d = Скинути осі
