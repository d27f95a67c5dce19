credentials-remark = Content Credentials. { $status }
credentials-status-absent = Ausentes. A maioria das fotos não as tem, e a maioria dos sites as remove.
credentials-status-trusted = Confiáveis: o arquivo não mudou desde que foi assinado, e o signatário está na lista de confiança da C2PA. Isso nada diz sobre a cena nem sobre o que aconteceu antes.
credentials-status-valid = Válidas: o arquivo não mudou desde que foi assinado, mas não foi possível confirmar o nome do signatário. Isso nada diz sobre a cena nem sobre o que aconteceu antes.
credentials-status-expired = Expiradas: o arquivo não mudou desde que foi assinado, mas o certificado do signatário está fora da validade, e nenhum carimbo de tempo mostra que era válido no momento da assinatura.
credentials-status-unverifiable = Não verificáveis: não foi possível verificá-las, por isso não podem atestar este arquivo. Isso não é sinal de alteração.
credentials-status-broken = Quebradas: não podem atestar este arquivo.
credentials-status-remote = Não estão no arquivo. Ele aponta para credenciais na web, que não foram baixadas.
credentials-broken-ingredient = Foi feito a partir de um arquivo cujas próprias credenciais estão quebradas.
credentials-of-ingredient = { $status ->
    [absent] Nenhuma, por isso nada se sabe sobre a sua origem.
    [expired] Intactas, mas o certificado do signatário está fora da validade.
    [unverifiable] Não verificáveis.
    [broken] Quebradas.
   *[intact] Intactas quando foi usado.
}

credentials-fault-file_changed = O arquivo foi alterado depois de assinado.
credentials-fault-signature = A assinatura não confere.
credentials-fault-contents = O conteúdo delas foi alterado ou está incompleto.
credentials-fault-revoked = O certificado do signatário foi revogado.
credentials-fault-ingredient = As credenciais de uma versão anterior ou de um componente não são válidas ({ $code }).
credentials-fault-unreadable = Estão danificadas e não podem ser lidas.
credentials-fault-certificate = O certificado do signatário não é válido para Content Credentials.
credentials-fault-exclusion = A assinatura delas deixa de fora uma parte do arquivo maior do que a biblioteca da C2PA permite.
credentials-fault-unsupported = Estão em um formato que a biblioteca da C2PA não lê.
credentials-fault-other = A biblioteca da C2PA as rejeita ({ $code }).

credentials-row-status = Content Credentials
credentials-row-signer = Assinado por
credentials-row-check = Signatário verificado
credentials-row-stamp = Assinado em
credentials-row-tool = Assinado com
credentials-row-lists = Listas de confiança
credentials-not-stated = Não indicado
credentials-check-trusted = Sim: o certificado leva a outro que está na lista de confiança.
credentials-check-in-part = Em parte: o certificado leva a outro que está na lista de confiança, mas expirou, e só um carimbo de tempo não verificado mostra que era válido no momento da assinatura.
credentials-check-unlisted = Não: o signatário não está na lista de confiança, e qualquer pessoa pode declarar um nome.
credentials-check-none = Não: o nome é o que as credenciais declaram.
credentials-stamp = { $stamp ->
    [verified] { $time }, segundo um carimbo de tempo de uma autoridade da lista de confiança
    [unverified] { $time }, segundo um carimbo de tempo cuja autoridade não pôde ser verificada
    [invalid] Tem um carimbo de tempo que não pode ser verificado
   *[none] Sem carimbo de tempo
}
credentials-unknown-date = Data desconhecida
credentials-lists = { $bundled ->
   *[yes] As listas oficiais da C2PA (CC BY 4.0), de { $day }. As revogações não foram consultadas.
    [no] As deste próprio servidor, de { $day }. As revogações não foram consultadas.
}

credentials-history = Histórico nas Content Credentials
credentials-this-file = Este arquivo
credentials-untitled = Sem título
credentials-ingredient = Um componente
credentials-thumbnail = A miniatura do número { $number }
credentials-steps-left-out = Só são mostrados os primeiros { $shown } de { $count } arquivos.
credentials-row-role = Função
credentials-row-standing = Credenciais dele
credentials-row-step_tool = Ferramenta
credentials-row-actions = Ações
credentials-row-step_signer = Nome declarado do signatário
credentials-row-time = Data e hora declaradas
credentials-role = { $relationship ->
    [parentOf] Aberto para criar o número { $number }
    [componentOf] Inserido no número { $number }
    [inputTo] Uma entrada do número { $number }
   *[other] Usado no número { $number }
}
credentials-no-actions = Nenhuma registrada
credentials-more-actions = e mais { $count }
credentials-action-with-notes = { $action } ({ $notes })

credentials-action = { $name ->
    [addedText] Texto adicionado
    [adjustedColor] Ajuste de cor ou exposição
    [color_adjustments] Ajuste de cor ou exposição
    [converted] Convertido
    [created] Criado
    [cropped] Recortado
    [deleted] Parte apagada
    [drawing] Desenho ou pintura por cima
    [edited] Editado
    [enhanced] Melhorado
    [filtered] Filtro aplicado
    [opened] Aberto
    [orientation] Girado ou invertido
    [placed] Outra imagem inserida
    [published] Publicado
    [redacted] Informação suprimida
    [removed] Imagem inserida removida
    [repackaged] Reempacotado
    [resized] Redimensionado
    [transcoded] Transcodificado
    [unknown] Alterado de uma forma que não foi registrada
    [watermarked] Marca d'água adicionada
   *[other] { $name }
}

credentials-source = { $name ->
    [trainedAlgorithmicMedia] IA generativa
    [compositeWithTrainedAlgorithmicMedia] em parte por IA generativa
    [compositedWithTrainedAlgorithmicMedia] em parte por IA generativa
    [compositeSynthetic] em parte por IA generativa
    [digitalCapture] captura de câmera
    [computationalCapture] captura de câmera, combinada a partir de vários quadros
    [compositeCapture] composição de várias capturas
    [composite] composição
    [algorithmicallyEnhanced] melhorado por algoritmo
    [algorithmicMedia] criado por um algoritmo
    [digitalCreation] criado em computador
    [humanEdits] editado por uma pessoa
    [screenCapture] captura de tela
   *[other] { $name }
}
