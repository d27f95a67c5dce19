classifier-headline-chance = Une leçon, pas un avis : lors de ses tests, ce classifieur n’a pas fait mieux qu’un tirage à pile ou face.
classifier-headline-untested = Une leçon, pas un avis : ce modèle a été testé sur trop peu de photos.
classifier-headline-unfamiliar = Pas de second avis : cette photo ne ressemble pas à celles dont le classifieur a appris.
classifier-headline-leaky = Pas de second avis : ce modèle a peut-être appris à reconnaître le mode d’enregistrement des fichiers, et non les montages.
classifier-lesson = La méthode résume la texture de toute la photo en un seul nombre, qui n’est pas une probabilité : ici, { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }. L’étude qui la décrit prend ce nombre pour un verdict. Ne vous en servez jamais pour accuser quelqu’un ni pour mettre une photo hors de cause.
classifier-spliced = Montage
classifier-not_spliced = Pas de montage
classifier-leans-spliced = { $slightly ->
    [yes] Un second avis fragile : il penche légèrement vers « montage ».
   *[no] Un second avis fragile : il penche vers « montage ».
}
classifier-leans-not_spliced = { $slightly ->
    [yes] Un second avis fragile : il penche légèrement vers « pas de montage ».
   *[no] Un second avis fragile : il penche vers « pas de montage ».
}
classifier-caveat = Il juge la texture de toute la photo, et ne peut pas montrer où se trouve une modification. Ne vous servez jamais de cet avis pour accuser quelqu’un ni pour mettre une photo hors de cause.
classifier-record = { $tests ->
    [own] Sur les photos de test de ce modèle, dont la moitié étaient truquées, un tel résultat était juste environ { $tenths } fois sur 10.
    [any] Sur des copies de toutes sortes, dont la moitié étaient truquées, un tel résultat était juste environ { $tenths } fois sur 10.
   *[band] Sur des copies comme celle-ci, dont la moitié étaient truquées, un tel résultat était juste environ { $tenths } fois sur 10.
}
classifier-record-measured = { $side ->
    [spliced] { classifier-record } Là où les trucages sont plus rares, il est plus souvent erroné.
   *[not_spliced] { classifier-record }
}
classifier-record-chance = { classifier-record } Un tirage à pile ou face pourrait faire aussi bien.
classifier-record-untested = Trop peu de photos de test ont eu un tel résultat pour dire à quelle fréquence il est juste.
classifier-record-unfamiliar = Son nombre ne signifie rien ici.
classifier-record-leaky = Dans son jeu d’entraînement, le mode d’enregistrement d’un fichier trahit sa classe : ses tests ne disent donc rien de sa fiabilité. Enregistrez les deux classes de la même façon, et relancez l’entraînement.
classifier-record-unvetted = Ce modèle vient d’une version antérieure, qui ne notait pas si le mode d’enregistrement de ses photos trahissait leur classe. Réentraînez-le pour savoir à quelle fréquence il voit juste.
classifier-no-stand-in = Le classifieur est trop faible pour remplacer l’analyse principale.
classifier-adds-nothing = Le classifieur n’apporte rien ici. Fiez-vous à l’analyse principale.
classifier-beside-signs_of_editing = { $side ->
    [spliced] Les deux vont dans le même sens, mais le classifieur est trop faible pour confirmer quoi que ce soit.
   *[not_spliced] Les deux divergent. Le classifieur fait une moyenne sur toute la photo, où une seule partie modifiée se voit à peine. Fiez-vous à l’analyse principale.
}
classifier-beside-nothing_found = { $side ->
    [spliced] Les deux divergent. Le classifieur ne voit que la texture d’ensemble, que le sujet et la compression changent bien plus qu’une modification. Fiez-vous à l’analyse principale.
   *[not_spliced] Les deux vont dans le même sens, mais cela ne met pas la photo hors de cause : beaucoup de modifications leur échappent.
}
classifier-margin = La marge de la SVM est de { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) } ; au-dessus de 0, c’est le côté « montage ». Parmi des images semblables à son jeu d’entraînement, cela correspond à une probabilité de montage de { $probability }.
classifier-test-own = Dans la validation croisée de ce modèle, nombre de cas où une marge de ce signe était juste : { $right }.
classifier-test-any = Dans notre test sur des copies de toutes sortes, nombre de cas où une marge de ce signe était juste : { $right }. { classifier-test-photos }
classifier-test-band = Dans notre test sur les { $copies }, nombre de cas où une marge de ce signe était juste : { $right }. { classifier-test-photos }
classifier-test-photos = Les trucages ont été faits par des personnes et publiés sur le web, et chaque source a fourni autant de photos non modifiées que de photos truquées.
classifier-untouched = Non modifiée
classifier-this-photo = Cette photo
classifier-coin-toss = Pile ou face
classifier-curve = { $name } ({ NUMBER($auc, minimumFractionDigits: 2, maximumFractionDigits: 2) })
classifier-flagged = Photos non modifiées signalées
classifier-found = Montages trouvés
classifier-feature-mean = Moyenne de { $channel }
classifier-feature-variance = Variance de { $channel }
classifier-feature-skewness = Asymétrie de { $channel }
classifier-feature-kurtosis = Kurtosis de { $channel }
classifier-photo-too-small = Cette photo est trop petite pour le classifieur, qui compare des blocs de { $block }×{ $block } pixels. Cherchez une copie plus grande.
classifier-make-anew = Créez-en un nouveau avec `splicecheck train`.
classifier-model-damaged = Ce fichier de modèle est endommagé. { classifier-make-anew }
classifier-model-foreign = Ce fichier n’est pas un modèle de classifieur SpliceCheck. { classifier-make-anew }
classifier-model-too-large = Ce modèle est trop volumineux : la limite est de { $megabytes } Mo, une fois décompressé. Entraînez-le sur moins de photos.
classifier-model-too-new = Ce modèle est au format version { $version }, et ce SpliceCheck lit les versions jusqu’à { $newest }. Mettez SpliceCheck à jour.
classifier-title = Classer la photo entière
classifier-lead = Voyez comment une méthode publiée mesure la texture d’une photo, et ce que cela vaut.
classifier-measuring = Mesure de la texture
classifier-own-in-use = Ce résultat vient de votre propre modèle : { $name }
classifier-gauge = Jauge : l’aiguille est du côté « { $side } »
classifier-textures = Ce que mesure le classifieur
classifier-textures-note = La texture de chaque carré de { $block }×{ $block } pixels : les plus chargés sont blancs. Ces cartes n’indiquent aucun soupçon. Chacune est résumée en quatre nombres, qui forment les douze caractéristiques de l’article.
classifier-texture = Carte de texture : { $channel }
classifier-channel-Y = Luminosité
classifier-channel-Cb = Bleu–jaune
classifier-channel-Cr = Rouge–vert
classifier-details = Détails
classifier-method = La méthode est une machine à vecteurs de support (SVM) appliquée à 12 caractéristiques de la fonction de Whittaker généralisée à k-symbole (GKSWF), en luminosité (Y), bleu–jaune (Cb) et rouge–vert (Cr). Son nombre est la marge de la SVM.
classifier-extended = Ce modèle ajoute { $count } caractéristiques aux 12 de l’article : sur les détails plus fins et plus grossiers, les écarts entre carrés voisins et les bords les plus nets.
classifier-scatter = Cette photo parmi les photos d’entraînement
classifier-scatter-note = Deux des douze caractéristiques. Là où les deux sortes se mêlent, la texture ne permet pas de les distinguer.
classifier-axis-across = Axe horizontal
classifier-axis-up = Axe vertical
classifier-roc = Détections et fausses alertes (ROC)
classifier-roc-note = Plus une courbe approche du coin supérieur gauche, mieux c’est. Entre parenthèses figure l’aire sous la courbe (AUC) : 1 est parfait. Le modèle n’a pas appris sur ces photos.
classifier-set = { $name ->
    [own] Ses propres photos, mises de côté
    [Contest] Concours
    [Viral] Virales
   *[other] { $name }
}
classifier-features = Les 12 caractéristiques
classifier-column-feature = Caractéristique
classifier-column-value = Valeur
classifier-download = Télécharger les valeurs (CSV)
classifier-own = Utiliser votre propre modèle
classifier-own-advice = `splicecheck train FOLDER --out MODEL.npz` entraîne un modèle sur vos propres photos. Il ne s’applique qu’à cette page, et seulement dans votre onglet.
classifier-own-file = Le fichier du modèle (.npz)
classifier-own-drop = Revenir au modèle fourni
