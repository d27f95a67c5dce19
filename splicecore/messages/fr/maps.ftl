maps-title-check = Tous les signes réunis
maps-title-clones = Détails répétés
maps-title-difference = Ce qui diffère
maps-title-gu = Petites modifications (GU)
maps-title-gg = Grandes modifications (GG)
maps-title-box = Votre cadre, selon le motif du bruit
maps-title-box_trace = Votre cadre, selon la trace de l’appareil
maps-title-other = Zones marquées
maps-meaning-check = La carte d’où sont tirées les zones collées.
maps-meaning-clones = Les zones qui correspondent à une autre partie de la photo de plus près que ne le font d’ordinaire des choses simplement ressemblantes.
maps-low = { $method ->
    [clones] sans double
   *[other] comme le reste
}
maps-high = { $method ->
    [clones] a un double
   *[other] différent du reste
}
maps-caveat = Une piste à suivre, pas une preuve : des photos non modifiées peuvent aussi présenter des points chauds.
maps-legend-title = SpliceCheck : { $title }
maps-legend-end = { $meaning } ({ NUMBER($value, maximumSignificantDigits: 3) })
maps-legend-unassessed = non évalué : { $share }
maps-legend-one-cue = Une carte seule ne donne pas de réponse : aucune zone n’est entourée.
maps-legend-not-outlined = Les zones ne sont pas entourées sur cette carte.
maps-legend-outlined = { $is_default ->
    [yes] Entouré : zones au-dessus du seuil par défaut.
   *[no] Entouré : zones au-dessus d’un seuil de { NUMBER($threshold, maximumSignificantDigits: 3) } (par défaut : { NUMBER($default, maximumSignificantDigits: 3) }).
}
maps-legend-none = { $is_default ->
    [yes] Aucune zone au-dessus du seuil par défaut.
   *[no] Aucune zone au-dessus d’un seuil de { NUMBER($threshold, maximumSignificantDigits: 3) } (par défaut : { NUMBER($default, maximumSignificantDigits: 3) }).
}
