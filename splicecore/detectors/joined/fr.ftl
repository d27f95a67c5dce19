joined-title = Deux images accolées
joined-says = Des images semblent se toucher le long d’une ligne droite, sans espace entre elles.
joined-caveat = Un collage se fait ainsi, mais un photomontage aussi : si l’ensemble est présenté comme une seule scène, recherchez chaque partie séparément.
joined-as-one = { $stands_out ->
    [yes] Vérifiée aussi comme une seule photo, l’image a une partie qui se distingue du reste, ce qui arriverait dans les deux cas.
   *[no] Vérifiée aussi comme une seule photo, l’image n’a aucune partie qui se distingue.
}
