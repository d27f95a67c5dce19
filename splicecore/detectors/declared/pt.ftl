declared-title = O rótulo do arquivo
declared-caveat = { $signature ->
    [trusted] O rótulo tem a assinatura digital de um signatário reconhecido, mas o SpliceCheck não consegue confrontar o que ele afirma com a imagem.
    [valid] O rótulo tem assinatura digital, mas o SpliceCheck não pôde confirmar de quem, e não consegue confrontar o que ele afirma com a imagem.
    [expired] O rótulo tem assinatura digital com um certificado que expirou, e o SpliceCheck não consegue confrontar o que ele afirma com a imagem.
   *[other] Qualquer pessoa pode ter escrito o rótulo, e o SpliceCheck não consegue confrontar o que ele afirma com a imagem.
}
declared-published = { $kind ->
    [generated] O arquivo desta imagem traz um rótulo que diz que ela foi criada por IA.
    [ai_edited] O arquivo desta imagem traz um rótulo que diz que ela foi editada com IA, o que pode significar uma alteração pequena ou grande.
    [composite] O arquivo desta imagem traz um rótulo que diz que ela foi composta a partir de várias imagens.
   *[computer_made] O arquivo desta imagem traz um rótulo que diz que ela foi criada em computador, e não com uma câmera.
}
declared-capture = Uma captura de tela conserva poucos vestígios de uma foto. Peça o original.
declared-short-caveat = { $signature ->
    [trusted] Um signatário reconhecido atesta esse rótulo.
    [valid] O rótulo está assinado, mas não podemos confirmar por quem.
    [expired] O rótulo está assinado, mas não podemos confirmar por quem.
   *[other] Qualquer pessoa pode ter escrito esse rótulo.
}
declared-credentials = { $status ->
    [broken] Content Credentials quebradas
   *[other] Content Credentials
}
declared-credentials-caveat = As credenciais dizem quem assinou um arquivo, e não se o que ele mostra aconteceu.
