panels-name = Foto { $letter }
panels-overlay = Logotipo ou texto
panels-as-one = A imagem inteira foi analisada como uma só foto, por opção.
panels-cropped = { $by_hand ->
    [yes] { $count ->
        [one] O recorte foi definido à mão, e só essa parte da imagem foi analisada.
       *[other] { $count } fotos foram recortadas à mão, e cada uma foi analisada separadamente.
    }
   *[no] { $count ->
        [one] Esta imagem contém uma foto, como uma captura de tela ou um meme. Só a foto foi analisada, não o texto nem o que mais houver em volta. Uma cópia assim muitas vezes foi redimensionada, por isso uma edição aparece menos do que no arquivo da própria foto.
       *[other] Esta imagem contém { $count } fotos, e cada uma foi analisada separadamente. Nada aqui diz que foram tiradas no mesmo local ou momento.
    }
}
panels-unassessed = { $count ->
    [one] Uma delas é pequena demais, vazia demais ou sobretudo texto, por isso fica fora da resposta.
   *[other] { $count } delas são pequenas demais, vazias demais ou sobretudo texto, por isso ficam fora da resposta.
}
panels-overlays = O que parece um logotipo ou texto sobreposto à foto não é um achado, e o que ele cobre não foi analisado.

panels-result-inconsistent = Há uma região marcada
panels-result-nothing_found = Nenhuma região marcada
panels-result-cannot_assess = Qualidade insuficiente para avaliar
panels-place = { $name } { $box }: { $result }.
panels-overlay-place = { panels-overlay } { $box }.
