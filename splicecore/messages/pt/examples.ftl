examples-tower-title = Na base de lançamento
examples-tower-truth = Colamos algo neste exemplo.
examples-tower-lesson = O bisão vem de outra foto, e a análise contorna a figura. Ela diz onde os pixels diferem, não quem os alterou nem por quê.

examples-volcano-title = Vapor em um vulcão
examples-volcano-truth = Copiamos parte deste exemplo para outro lugar da mesma foto.
examples-volcano-lesson = Os jatos de vapor do centro são uma cópia dos da direita. A análise contorna ambos, pois não consegue saber quais vieram primeiro. Sob uns e outros estão as mesmas pedras.

examples-pier-title = Um cais em ruínas
examples-pier-truth = Editamos este exemplo e guardamos a cópia de antes da edição.
examples-pier-lesson = Uma parte desabada do cais foi apagada da água. Só com esta cópia, a análise não permite saber, mas ao lado da cópia anterior a alteração aparece de imediato. Procure sempre uma cópia anterior.

examples-post-title = Uma publicação de Berlim
examples-post-truth = Inventamos esta publicação e deixamos a foto sem edição.
examples-post-lesson = A análise deixa o texto de fora e lê só a foto; com uma cópia assim, não permite saber se houve edição. Mesmo assim, a publicação é falsa: a foto é de 2005. A análise não tem como saber quando ou onde uma foto foi tirada, por isso procure cópias anteriores.

examples-rocket-title = Um foguete na plataforma
examples-rocket-truth = Editamos este exemplo e escrevemos nós mesmos o rótulo de IA.
examples-rocket-lesson = Um mastro foi apagado do céu, à direita. Não foi usada IA: o rótulo é uma demonstração daquele que as borrachas de IA escrevem. Os pixels não mostram nada, e o rótulo revela. Qualquer pessoa pode pôr ou tirar um rótulo assim, por isso a ausência dele não prova nada.

examples-skyline-title = Arranha-céus vistos de cima
examples-skyline-truth = Fizemos uma IA redesenhar este exemplo a partir de uma foto.
examples-skyline-lesson = Parece a foto que era, mas cada pixel vem de um gerador de imagens cujo rastro fino o SpliceCheck aprendeu. Repare bem: as janelas estão derretidas. Os chatbots redesenham de forma mais limpa e quase sempre passam despercebidos.

examples-festival-title = Multidão em um festival
examples-festival-truth = Este exemplo não foi editado.
examples-festival-lesson = As cabeças escuras parecem recortadas e os tambores parecem copiados, mas nada foi alterado, e a análise não encontra nada. Uma aparência estranha não é sinal de edição.

examples-storm-title = Tempestade sobre a cidade
examples-storm-truth = Colamos algo neste exemplo, e a análise deixa passar.
examples-storm-lesson = O raio vem de outra foto. É fino e está bem mesclado, e depois a imagem foi reduzida e comprimida, como faz um app de mensagens. Não encontrar nada não valida nenhuma foto.

examples-stream-title = Riacho na floresta
examples-sunset-title = Pôr do sol visto de um cume
examples-dogs-title = Dois cães à janela

examples-credit = Crédito da foto
