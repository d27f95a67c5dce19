paper-prefer-gu = Préférable pour un petit objet : il apprend ce qui est habituel ici, et marque ce qui ne l’est pas.
paper-prefer-gg = Préférable quand une grande partie peut venir d’ailleurs : il divise la photo en deux groupes.
paper-blind-caveat = Les deux modèles réagissent à ce que montre une photo, comme du ciel contre des feuilles : une zone claire n’est donc pas, à elle seule, un signe de modification. Ils suggèrent où regarder. Seule l’analyse principale dit s’il y a un signe.
paper-blind-agrees = Cette carte entoure à peu près la même zone que l’analyse principale.
paper-blind-partly = Cette carte ne concorde qu’en partie avec l’analyse principale.
paper-blind-unmatched = Rien n’est entouré : cette carte ne fait pas ressortir ce que l’analyse principale a trouvé.
paper-blind-nothing_found = Rien n’est entouré, car l’analyse principale n’a marqué aucune zone.
paper-blind-only_clones = Rien n’est entouré : cette carte ne peut pas voir une partie copiée au sein d’une même photo.
paper-blind-cannot_assess = Rien n’est entouré, car l’analyse principale ne peut pas évaluer les pixels de ce fichier.
paper-why-agrees = { $count ->
    [one] Le contour est ce qui, sur la carte, correspond le mieux à la zone { $numbers }.
   *[other] Le contour est ce qui, sur la carte, correspond le mieux aux zones { $numbers }.
}
paper-why-partly = { paper-why-agrees } Là où les deux diffèrent, fiez-vous à l’analyse principale, qui pèse plus d’indices.
paper-why-unmatched = { $count ->
    [one] L’analyse principale pèse plus d’indices, et son constat sur la zone { $numbers } reste valable.
   *[other] L’analyse principale pèse plus d’indices, et son constat sur les zones { $numbers } reste valable.
}
paper-why-nothing_found = Toute photo a des zones plus claires sur une telle carte : les entourer accuserait aussi des photos non modifiées. Cela n’exclut pas une modification.
paper-why-only_clones = L’analyse principale a trouvé des parties qui se répètent, et ce constat reste valable. Une copie tirée de la même photo porte le motif du même appareil, et une telle carte ne compare rien d’autre.
paper-why-cannot_assess = La carte est tracée, mais il y a trop peu d’indices pour dire ce qu’elle signifie.
paper-clones-unseen = La carte ne peut pas voir les parties répétées qui ont été trouvées.
paper-blind-worth = Cette carte suit l’analyse principale : ce n’est donc pas un second avis.
paper-own-outline = { $count ->
    [0] À votre seuil, rien n’est entouré.
   *[other] À votre seuil, le contour couvre { $share } de la photo.
}
paper-own-worth = C’est votre choix, pas un constat : à ce seuil, environ { $hundredths ->
        [one] { $hundredths } photo non modifiée sur 100 présente
       *[other] { $hundredths } photos non modifiées sur 100 présentent
    } aussi un contour.
paper-box-pasted = Ce cadre contient une zone qui a peut-être été collée.
paper-box-cloned = Ce cadre contient une zone qui apparaît aussi ailleurs dans la photo.
paper-box-differs = Ce cadre diffère du reste plus que ne le font d’ordinaire les zones non modifiées.
paper-box-nothing_found = Rien trouvé dans ce cadre.
paper-box-cannot_tell = Les pixels ne permettent pas de se prononcer sur ce cadre : ils le permettent rarement dans une copie comme celle-ci.
paper-box-cannot_assess = Les pixels ne permettent de rien dire sur ce cadre.
paper-box-touches = { $count ->
    [one] Ce cadre ne touche que le bord de la zone { $numbers }.
   *[other] Ce cadre ne touche que le bord des zones { $numbers }.
}
paper-reason-pasted = { $count ->
    [one] Il contient tout ou partie de la zone { $numbers } de l’analyse principale.
   *[other] Il contient tout ou partie des zones { $numbers } de l’analyse principale.
}
paper-reason-cloned = { $count ->
    [one] L’analyse principale a trouvé un double de la zone { $numbers }.
   *[other] L’analyse principale a trouvé des doubles des zones { $numbers }.
} La carte du cadre ne peut pas le voir, car une copie tirée de la même photo porte le motif du même appareil.
paper-reason-nothing_found = { $references ->
    [0] Tous les indices du cadre ont été pesés, et comparés au reste de la photo.
    [one] Tous les indices du cadre ont été pesés, et comparés à votre photo de référence.
   *[other] Tous les indices du cadre ont été pesés, et comparés à vos photos de référence.
}
paper-reason-differs = { paper-reason-nothing_found } L’analyse principale n’a marqué aucune zone ici : elle parcourt toute la photo, et exige donc plus d’indices qu’une question sur un seul endroit. Voyez-y une piste plus faible.
paper-reason-cannot_assess = L’analyse principale n’a rien évalué d’autre ici : le cadre se trouve sur un logo, sur du texte, hors de la photo ou là où il y a trop peu de détails.
paper-stands-touched = { $count ->
    [one] Le constat de l’analyse principale sur la zone { $numbers } reste valable : encadrez-la en entier pour la tester.
   *[other] Le constat de l’analyse principale sur les zones { $numbers } reste valable : encadrez-en une en entier pour la tester.
}
paper-stands-outside = { $count ->
    [one] Le constat de l’analyse principale sur la zone { $numbers } reste valable : elle est hors de ce cadre.
   *[other] Le constat de l’analyse principale sur les zones { $numbers } reste valable : elles sont hors de ce cadre.
}
paper-stands-inside = { $count ->
    [one] Il contient la zone { $numbers } de l’analyse principale, et ce constat reste valable.
   *[other] Il contient les zones { $numbers } de l’analyse principale, et ce constat reste valable.
}
paper-no-clearance = Cela n’exclut pas une modification.
paper-worth-pasted = C’est le constat même de l’analyse principale : ce n’est donc pas un second avis.
paper-worth-cloned = { paper-worth-pasted }
paper-worth-differs = Autour d’objets et de ciels de photos non modifiées, environ { $hundredths ->
        [one] { $hundredths } cadre sur 100 est signalé
       *[other] { $hundredths } cadres sur 100 sont signalés
    } à tort. Un cadre posé sur un point clair d’une carte, ou le meilleur de nombreux essais, l’est plus souvent.
paper-worth-nothing_found = { paper-no-clearance } Attendez-vous à ce qu’un cadre bien placé confirme environ { $tenths } sur 10 des modifications issues du web, et moins dans les copies réduites ou recompressées.
paper-worth-cannot_tell = Cela n’exclut pas une modification : la plupart passent inaperçues dans une telle copie. Cherchez-en une meilleure.
paper-worth-cannot_assess = Aucun taux d’erreur ne s’applique, car aucune réponse n’a été donnée.
paper-details-scale = Le score maximal de la carte est de { NUMBER($peak, minimumFractionDigits: 2, maximumFractionDigits: 2) }, et son seuil par défaut de { NUMBER($threshold, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Sur son échelle, 0 est une zone ordinaire, et 1 un niveau que les photos non modifiées atteignent rarement.
paper-details-agreement = Au mieux, son contour concorde avec celui de l’analyse à hauteur de { NUMBER($agreement, minimumFractionDigits: 2, maximumFractionDigits: 2) }, où 0 ne vaut pas mieux que de tout marquer et 1 est une concordance totale.
paper-details-evidence = Les indices du cadre obtiennent un score de { NUMBER($score, minimumFractionDigits: 2, maximumFractionDigits: 2) } ; au-dessus de 0, il est jugé différent.
paper-details-tests = Lors de nos tests sur des modifications issues du web, le cadre en a confirmé { $found }. Parmi les cadres placés sur des photos non modifiées, le test en a signalé { $alarms }.
paper-too-little-grain = Une trop faible part de cette image a du grain d’appareil à analyser : l’essentiel est noir, surexposé ou uni. Cherchez une copie plus grande ou meilleure.
paper-no-trace = Cette photo est sursaturée presque partout, et ne porte donc aucune trace de l’appareil. Comparez selon le motif du bruit, ou utilisez une autre photo.
paper-needs-box = La méthode du cadre exige un cadre : gauche, haut, largeur et hauteur, en pixels.
paper-box-too-small = Le cadre est trop petit pour en juger. Donnez à chaque côté au moins { $side } pixels.
paper-box-too-large = Le cadre laisse trop peu de la photo pour l’apprentissage. Tracez un cadre plus petit, autour de la seule partie dont vous doutez, ou ajoutez des photos de référence du même appareil.
paper-box-without-grain = La zone encadrée est noire, surexposée, unie ou sursaturée : elle n’a donc aucun grain d’appareil à analyser. Encadrez une zone plus détaillée.
paper-reference-in-specks = Une photo de référence n’a du grain d’appareil qu’en quelques points épars. Utilisez-en une autre.
paper-reference-without-trace = Une photo de référence est sursaturée presque partout, et ne porte donc aucune trace de l’appareil. Comparez selon le motif du bruit, ou utilisez une autre photo.
paper-reference-too-small = { $number ->
    [0] Elle
   *[other] La photo de référence { $number }
} est trop petite pour l’apprentissage ({ $width }×{ $height } pixels ; il en faut au moins { $side } par côté).
paper-reference-blank = { $number ->
    [0] Elle
   *[other] La photo de référence { $number }
} est vide, ou presque entièrement noire, surexposée, transparente ou unie : elle n’a donc aucun grain d’appareil pour l’apprentissage.
