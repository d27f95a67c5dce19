brief-says-nothing_found = Aucune partie de la photo ne se distingue.
brief-says-cannot_tell = Il reste trop peu d’indices dans cette copie.
brief-says-cannot_assess = Copie trop petite, trop compressée ou trop vide pour l’analyse.
brief-says-document = C’est surtout du texte. Des mots modifiés ne se verraient pas : confirmez auprès de l’auteur.
brief-lead = { $alarms ->
    [0] Une piste, pas une preuve : moins de 1 photo non modifiée sur 100 l’obtient aussi.
    [one] Une piste, pas une preuve : environ { $alarms } photo non modifiée sur 100 l’obtient aussi.
   *[other] Une piste, pas une preuve : environ { $alarms } photos non modifiées sur 100 l’obtiennent aussi.
}
brief-not-proof = Une piste, pas une preuve.
brief-worth-nothing_found = Cela n’exclut rien : nous trouvons environ { $tenths ->
        [one] { $tenths } partie collée
       *[other] { $tenths } parties collées
    } sur 10.
brief-worth-cannot_tell = Cela n’exclut rien : la plupart des modifications ne se verraient pas.
brief-misses-ai = La plupart des modifications par IA nous échappent.
brief-no-word = Cela ne confirme ni n’exclut rien.
brief-also = { $more ->
    [0] Aussi : { $title }.
   *[other] Aussi : { $title } (+{ $more }).
}
brief-byline = Selon le fichier : { $facts }
brief-date = { DATETIME($date, dateStyle: "long") }
brief-next-earlier = Ensuite : une copie antérieure
brief-next-better = Ensuite : une meilleure copie
brief-next-compare = Ensuite : comparer les copies
