panels-name = Photo { $letter }
panels-overlay = Logo ou texte
panels-as-one = L’image entière a été analysée comme une seule photo, par choix.
panels-cropped = { $by_hand ->
    [yes] { $count ->
        [one] Le recadrage a été fait à la main, et seule cette partie de l’image a été analysée.
       *[other] { $count } photos ont été recadrées à la main, et chacune a été analysée séparément.
    }
   *[no] { $count ->
        [one] Cette image contient une photo, comme une capture d’écran ou un mème. Seule la photo a été analysée, pas le texte ni rien de ce qui l’entoure. Une telle copie est souvent redimensionnée : une modification s’y voit donc moins que dans le fichier de la photo elle-même.
       *[other] Cette image contient { $count } photos, et chacune a été analysée séparément. Rien ici n’indique qu’elles ont été prises au même endroit ou au même moment.
    }
}
panels-unassessed = { $count ->
    [one] L’une d’elles est trop petite, trop vide ou faite surtout de texte : la réponse n’en tient pas compte.
   *[other] { $count } d’entre elles sont trop petites, trop vides ou faites surtout de texte : la réponse n’en tient pas compte.
}
panels-overlays = Ce qui ressemble à un logo ou à du texte posé sur la photo ne constitue pas un constat, et ce qui est recouvert n’a pas été analysé.
panels-result-inconsistent = Une zone est marquée
panels-result-nothing_found = Aucune zone n’est marquée
panels-result-cannot_assess = Trop dégradée pour être évaluée
panels-place = { $name } { $box } : { $result }.
panels-overlay-place = { panels-overlay } { $box }.
