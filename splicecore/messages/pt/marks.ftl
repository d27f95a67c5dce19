marks-region = Região { $number }
marks-rests-on = Baseia-se em: { $cues }.
marks-twins-legend = Regiões da mesma cor, ligadas por uma linha, mostram a mesma coisa.
marks-twins = As regiões { $numbers } mostram a mesma coisa. Os pixels não dizem qual veio primeiro.
marks-same-as = { $count ->
    [one] Mostra o mesmo que a região { $others }.
   *[other] Mostra o mesmo que as regiões { $others }.
}
marks-twin-either = { marks-same-as } Os pixels não dizem qual veio primeiro.
marks-twin-copy = { marks-same-as } Também parece colada, por isso é mais provável que seja a cópia.
marks-twin-source = { marks-same-as } Esta não mostra outro sinal de edição.
