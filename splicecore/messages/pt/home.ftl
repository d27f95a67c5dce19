home-title = Analisar uma foto
home-purpose = Veja se uma imagem tem sinais de edição ou de IA, e onde.
home-checking = Analisando a foto
home-elsewhere = **A análise principal diz: { $answer }.** { $finding }
home-go-back = Ir para “Analisar uma foto”

home-next-step = **Próximo passo.** { $step }
home-to-conclusion = Sua conclusão
home-to-details = Detalhes
home-to-story = Usar em notícia
home-to-report = Criar relatório
home-to-cropping = Moldura azul errada?
home-to-box = Duvida de uma área? Teste com uma caixa
home-region = **Região { $number }**, { $share } da foto
home-box-region = Caixa nesta região
home-unnumbered = { $count ->
    [one] A menor região está contornada sem número.
   *[other] As { $count } menores estão contornadas sem número.
}
home-found = O que foi encontrado
home-worth = Quanto isso vale

home-show = Mostrar
home-maps = Mapas
home-view-photo = Foto
home-view-truth = O que foi alterado
home-truth = O contorno é a edição verdadeira, conhecida porque este exemplo foi feito para o app.
home-outlined = Contornado: { $title }.

home-section-details = A resposta completa, e até onde confiar nela
home-section-conclusion = Concluir e assinar
home-section-search = Buscar uma cópia anterior
home-section-facts = Dados do arquivo
home-section-cropping = Corrigir o recorte
home-section-story = Para a sua notícia
home-section-report = Relatório para o seu editor

home-search = Uma cópia anterior é a forma mais segura de ver o que foi alterado. Se não encontrar nada com a foto inteira, tente uma parte dela, ou a imagem espelhada.
home-search-with = Pesquisar com
home-search-whole = A imagem inteira
home-search-box = A sua caixa
home-search-own = Um recorte seu
home-search-across = Bordas esquerda e direita
home-search-down = Bordas superior e inferior
home-search-mirrored = Imagem espelhada
home-search-sites = Copie a imagem e cole-a em uma pesquisa por imagem: { $links }
home-search-privacy = O SpliceCheck não envia nada, e estes links não contêm nada da sua foto. O que você colar vai para essa empresa, que pode guardá-lo. A cópia não tem metadados, mas não pesquise com uma imagem que possa revelar uma fonte.
home-search-found = Encontrou uma? Solte-a aqui para comparar
home-search-cutting = Recortando a imagem
home-search-copied = Copiada. Cole-a na pesquisa por imagem de um site.
home-search-refused = Este navegador não deixa a página copiar. Salve a imagem e envie esse arquivo.

home-facts-reading = Lendo os metadados do arquivo
home-facts-no-thumbnail = Não foi encontrada nenhuma miniatura incorporada para comparar com a foto.
home-facts-photo = A foto

home-crop = Enquadre cada foto sem o texto, as barras ou as outras fotos em volta.
home-crop-too-small = Esta imagem é pequena demais para recortar.
home-crop-picture = A imagem, com uma moldura em volta de cada foto que será analisada
home-crop-across = { $name }: bordas esquerda e direita
home-crop-down = { $name }: bordas superior e inferior
home-crop-add = Adicionar foto
home-crop-remove = Remover { $name }
home-crop-check = Analisar este recorte
home-crop-as-one = Analisar tudo como uma foto
home-crop-locate = Localizar as fotos de novo

home-tell = O que contar
home-drawing = Desenhando a imagem

home-report = Uma página com a resposta, a imagem, quanto isso vale e o próximo passo, seguida dos detalhes. Abre em qualquer navegador, sem internet, e pode ser impressa em PDF. Contém uma cópia reduzida da foto e o nome do arquivo.
home-report-language = Idioma do relatório
home-with-location = Incluir localização, nomes e legendas
home-with-location-why = Podem revelar uma fonte.
home-with-thumbnails = Incluir as miniaturas do arquivo
home-with-thumbnails-why = Podem mostrar o que foi cortado.
home-with-other_copy = Mostrar a outra cópia e o nome dela
home-with-other_copy-why = O resultado é indicado de qualquer forma. Para mostrar uma miniatura, marque também a opção acima.
home-with-appendix = Adicionar apêndice sobre os métodos
home-with-appendix-why = Todos os mapas e a opinião do classificador. Demora mais.
home-download-report = Baixar o relatório
home-making-report = Criando o relatório
