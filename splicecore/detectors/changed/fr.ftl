changed-title = L’autre copie
changed-caveat = Cela ne montre pas quelle copie est la première, ni pourquoi elles diffèrent : la cause peut être une modification, un logo ajouté ou une seconde prise de vue.
changed-published = Une comparaison automatique avec SpliceCheck a constaté que cette image diffère { $is_thumbnail ->
        [yes] d’un aperçu stocké dans son propre fichier
       *[no] d’une autre copie
    } dans { $count ->
        [one] une zone, { $place }
       *[other] { $count } zones, la plus grande { $place }
    }.
changed-unchanged-published = { $is_thumbnail ->
    [yes] Une comparaison automatique avec SpliceCheck n’a trouvé aucune différence entre cette image et un aperçu stocké dans son propre fichier, dans leur partie commune.
   *[no] Une comparaison automatique avec SpliceCheck n’a trouvé aucune différence entre cette image et une autre copie, dans leur partie commune.
}
changed-unchanged-caveat = Cela n’exclut pas une modification : les deux peuvent venir d’une image déjà modifiée, et un changement léger ou minuscule peut passer inaperçu.
changed-second-shot-published = Une comparaison automatique avec SpliceCheck suggère que cette image et celle à laquelle elle a été comparée sont deux prises de vue distinctes.
changed-second-shot-caveat = Ce n’est pas certain : une image déformée dans un logiciel de retouche peut avoir le même aspect.
changed-unrelated-published = Une comparaison automatique avec SpliceCheck n’a pas pu faire correspondre cette image à celle à laquelle elle a été comparée.
changed-unrelated-caveat = Cela n’exclut pas qu’un petit morceau de l’une ait servi dans l’autre.
