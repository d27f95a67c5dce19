answer-label-signs_of_ai = Signes d’IA
answer-label-signs_of_editing = Signes de modification
answer-label-nothing_found = Rien trouvé
answer-label-cannot_tell = Impossible à dire
answer-label-cannot_assess = Non évaluable
answer-says-nothing_found = Aucune zone ne se distingue du reste de la photo.
answer-says-cannot_tell = Aucune zone ne se distingue, mais l’analyse trouve rarement une modification dans une copie comme celle-ci.
answer-worth-nothing_found = Cela ne met pas la photo hors de cause.
answer-worth-cannot_tell = Cela ne met pas la photo hors de cause.
answer-worth-cannot_assess = Cela ne dit ni que l’image a été modifiée, ni le contraire.
answer-next-signs_of_ai = Cherchez où l’image est apparue en premier, et demandez le fichier original à la source.
answer-next-signs_of_editing = Cherchez une copie antérieure, et demandez le fichier original à la source.
answer-next-nothing_found = Cherchez une copie antérieure par une recherche d’image inversée, et continuez à vérifier la source, la date et le lieu.
answer-next-cannot_tell = Cherchez une copie antérieure ou plus grande par une recherche d’image inversée, ou demandez à la source le fichier de l’appareil, envoyé en tant que document.
answer-next-cannot_assess = { answer-next-cannot_tell }
answer-next-document = Demandez à son auteur présumé d’en confirmer le texte, ou retrouvez la publication d’origine ou une copie archivée. Si vous en obtenez une seconde image, comparez les deux copies.
answer-next-phone = Les téléphones enregistrent leurs photos dans ce format : une meilleure copie est peu probable. Demandez à la source les vues prises juste avant et juste après, et continuez de vérifier la date et le lieu.
answer-finds = Dans des copies comme celle-ci, attendez-vous à ce que l’analyse trouve { $shares }.
answer-share-of = { $tenths ->
    [0] moins de 1 sur 10 des { $fakes }
   *[other] environ { $tenths } sur 10 des { $fakes }
}
answer-false-alarms = { $alarms ->
    [0] L’analyse marque à tort moins de 1 photo non modifiée sur 100.
    [one] L’analyse marque à tort environ { $alarms } photo non modifiée sur 100.
   *[other] L’analyse marque à tort environ { $alarms } photos non modifiées sur 100.
}
answer-blind-generated = SpliceCheck ne voit pas les images créées par IA, sauf si le fichier porte une étiquette.
answer-blind-ai_edited = SpliceCheck ne voit pas les modifications faites par IA.
answer-rare-generated = La plupart des images créées par IA échappent à SpliceCheck, sauf si le fichier porte une étiquette.
answer-rare-ai_edited = La plupart des modifications faites par IA échappent à SpliceCheck.
answer-limits = Aucune analyse des pixels ne peut voir qu’une légende, une date ou un lieu est faux. Celle-ci manque beaucoup de modifications dans les copies réduites ou réenregistrées, ainsi que les répétitions petites ou repeintes.
answer-no-rates = Aucun taux d’erreur ne s’applique, car les pixels n’ont pas pu être évalués.
answer-band = Cette image fait partie des { $band } ; elle reçoit donc les taux des { $grade }.
answer-measured = Lors de nos tests sur des { $fakes }, l’analyse en a trouvé { $found }. Parmi les photos non modifiées, elle en a marqué { $flagged }.
answer-count = { $hits } sur { $total } ({ $share } ; intervalle à 95 % de { $low } à { $high })
answer-quoted-low = Nous annonçons moins que ce que nous avons mesuré, car un outil réussit moins bien sur des images qu’il n’a jamais vues.
