marked-title = A marca do Gemini
marked-says = Em um canto aparece a estrela que o Gemini, do Google, põe nas imagens que cria ou edita.
marked-published = Uma análise automática com o SpliceCheck encontrou, em um canto desta imagem, a estrela que o Gemini, do Google, põe nas imagens que cria ou edita.
marked-caveat = Isso não é prova: qualquer pessoa pode pôr a marca em uma foto, e ela não mostra quanto foi alterado.
marked-next-step = Amplie para ver a marca com os próprios olhos. Depois procure uma cópia anterior sem ela, pois o Gemini também marca fotos que apenas retocou.
marked-synthid = O SpliceCheck não consegue ler o SynthID, a marca invisível dos geradores do Google: para verificá-la, pergunte ao app Gemini se a imagem foi feita com IA do Google, o que envia a imagem ao Google.
