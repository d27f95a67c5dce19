marks-region = Zona { $number }
marks-rests-on = Se basa en: { $cues }.
marks-twins-legend = Las zonas de un mismo color, unidas por una línea, muestran lo mismo.
marks-twins = Las zonas { $numbers } muestran lo mismo. Los píxeles no dicen cuál estaba primero.
marks-same-as = { $count ->
    [one] Muestra lo mismo que la zona { $others }.
   *[other] Muestra lo mismo que las zonas { $others }.
}
marks-twin-either = { marks-same-as } Los píxeles no dicen cuál estaba primero.
marks-twin-copy = { marks-same-as } Además parece pegada, así que es más probable que sea la copia.
marks-twin-source = { marks-same-as } Esta no muestra otros indicios de edición.
