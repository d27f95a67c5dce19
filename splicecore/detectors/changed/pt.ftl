changed-title = A outra cópia
changed-caveat = Isso não mostra qual cópia veio primeiro, nem por que diferem: a causa pode ser uma edição, um logotipo adicionado ou uma segunda foto da cena.
changed-published = { $is_thumbnail ->
    [yes] { $count ->
        [one] Uma comparação automática com o SpliceCheck constatou que esta imagem difere, em uma área, { $place }, de uma miniatura guardada no próprio arquivo.
       *[other] Uma comparação automática com o SpliceCheck constatou que esta imagem difere de uma miniatura guardada no próprio arquivo em { $count } áreas, a maior delas { $place }.
    }
   *[no] { $count ->
        [one] Uma comparação automática com o SpliceCheck constatou que esta imagem difere de outra cópia em uma área, { $place }.
       *[other] Uma comparação automática com o SpliceCheck constatou que esta imagem difere de outra cópia em { $count } áreas, a maior delas { $place }.
    }
}

changed-unchanged-published = { $is_thumbnail ->
    [yes] Uma comparação automática com o SpliceCheck não encontrou diferenças entre esta imagem e uma miniatura guardada no próprio arquivo, na parte que ambas mostram.
   *[no] Uma comparação automática com o SpliceCheck não encontrou diferenças entre esta imagem e outra cópia, na parte que ambas mostram.
}
changed-unchanged-caveat = Isso não descarta uma edição: as duas podem vir de uma imagem que já estava editada, e uma alteração tênue ou minúscula pode passar despercebida.
changed-second-shot-published = Uma comparação automática com o SpliceCheck sugere que esta imagem e aquela com que foi comparada são duas fotos distintas.
changed-second-shot-caveat = Não há certeza disso: uma imagem deformada em um editor pode ter a mesma aparência.
changed-unrelated-published = Uma comparação automática com o SpliceCheck não conseguiu encontrar correspondência entre esta imagem e aquela com que foi comparada.
changed-unrelated-caveat = Isso não descarta que um pequeno pedaço de uma tenha sido usado na outra.
