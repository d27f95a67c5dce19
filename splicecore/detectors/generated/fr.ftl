generated-title = Semble créée par IA
generated-fakes = images créées par IA
generated-edited-fakes = photos modifiées par IA
generated-says = { $outlined ->
    [0] L’image a l’aspect de celles que crée l’IA.
    [one] La photo entourée a l’aspect des images que crée l’IA.
   *[other] Les { $outlined } photos entourées ont l’aspect des images que crée l’IA.
}
generated-published = { $outlined ->
    [0] Une analyse automatique avec SpliceCheck indique que cette image a peut-être été créée par IA.
    [one] Une analyse automatique avec SpliceCheck indique qu’une photo de cette image a peut-être été créée par IA.
   *[other] Une analyse automatique avec SpliceCheck indique que { $outlined } photos de cette image ont peut-être été créées par IA.
}
generated-caveat = C’est une piste, pas une preuve : une vraie photo mise en scène, éclairée ou retouchée avec soin peut avoir le même aspect.
generated-next-step = Cherchez où l’image est apparue en premier et d’autres images de la même scène, et demandez le fichier original à la source.

generated-medium-title = Ressemble à une illustration ou à un texte
generated-medium-says = Cela ressemble à { $medium ->
    [drawing] un dessin ou une peinture
    [poster] une affiche ou un graphique
    [rendering] une image de synthèse
   *[text] une page de texte
}, et SpliceCheck ne peut pas dire d’après les pixels si une telle image a été créée par IA.
generated-medium-caveat = La photo d’une œuvre ou d’un document peut être prise pour l’objet lui-même.
