marks-region = Zone { $number }
marks-rests-on = Repose sur : { $cues }.
marks-twins-legend = Les zones de même couleur, reliées par un trait, montrent la même chose.
marks-twins = Les zones { $numbers } montrent la même chose. Les pixels ne disent pas laquelle était là d’abord.
marks-same-as = { $count ->
    [one] Montre la même chose que la zone { $others }.
   *[other] Montre la même chose que les zones { $others }.
}
marks-twin-either = { marks-same-as } Les pixels ne disent pas laquelle était là d’abord.
marks-twin-copy = { marks-same-as } Elle semble aussi collée : c’est donc plus probablement la copie.
marks-twin-source = { marks-same-as } Celle-ci ne présente aucun autre signe de modification.
