conclusion-outcome-edited = L’image a été modifiée.
conclusion-outcome-ai = L’image a été créée ou modifiée par IA.
conclusion-outcome-miscaptioned = L’image ne montre pas ce qui est affirmé.
conclusion-outcome-supported = Nos vérifications étayent ce qui est affirmé.
conclusion-outcome-unresolved = Nous n’avons pas pu trancher.
conclusion-by = Conclusion signée par { $name }, le { DATETIME($date, dateStyle: "long") }
conclusion-unsigned = Conclusion du ou de la journaliste (non signée)
conclusion-none = Le ou la journaliste n’a pas formulé de conclusion.
conclusion-software = Ce que le logiciel a trouvé
conclusion-own-mark = Marque ajoutée { $letter }
conclusion-struck = { $number } : écartée
conclusion-dismissed-region = Écarté : zone { $number } ({ $title })
conclusion-dismissed-sign = Écarté : { $title }
conclusion-dismissed-earlier = Écarté : une marque issue d’une analyse précédente
conclusion-dismissed-count = { $count ->
    [one] Le ou la journaliste a écarté une des marques du logiciel.
   *[other] Le ou la journaliste a écarté { $count } des marques du logiciel.
}
conclusion-marks = Marques écartées ou ajoutées
conclusion-mark = Marque
conclusion-reason = Motif
conclusion-choose = Que concluez-vous ?
conclusion-outcome-open = Pas encore décidé
conclusion-regions = { $count ->
    [one] Zone { $numbers } ({ $title })
   *[other] Zones { $numbers } ({ $title })
}
conclusion-why-dismiss = Motif pour écarter : { $mark }
conclusion-why-dismiss-hint = Par exemple : un autocollant sur la vitre
conclusion-dismiss = Écarter
conclusion-needs-reason = Donnez d’abord un motif. Il reste au dossier.
conclusion-take-back = Annuler
conclusion-add-mark = Ajouter votre propre marque
conclusion-remark = Qu’y voyez-vous ?
conclusion-add = Ajouter la marque
conclusion-place = Cliquez sur l’endroit dans l’image, ou déplacez la marque avec les flèches du clavier.
conclusion-new-mark = Nouvelle marque
conclusion-width = Largeur
conclusion-height = Hauteur
conclusion-name = Votre nom
conclusion-sign = Signer
conclusion-needs-conclusion = Choisissez ou rédigez une conclusion, et indiquez votre nom.
conclusion-signature-stale = La conclusion, l’affirmation ou une marque a changé depuis la signature. Signez de nouveau.
conclusion-save = Enregistrer le dossier pour un collègue
conclusion-save-why = Un dossier enregistré contient vos notes et les fichiers tels que reçus, avec leur lieu et leurs noms. Pour l’ouvrir, déposez-le comme une photo.
