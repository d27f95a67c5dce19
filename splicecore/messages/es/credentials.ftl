credentials-remark = Content Credentials. { $status }
credentials-status-absent = Ausentes. La mayoría de las fotos no las tiene, y la mayoría de los sitios web las elimina.
credentials-status-trusted = De confianza: el archivo no ha cambiado desde que se firmó, y el firmante está en la lista de confianza de la C2PA. Eso no dice nada de la escena ni de lo que ocurrió antes.
credentials-status-valid = Válidas: el archivo no ha cambiado desde que se firmó, pero no se pudo confirmar el nombre del firmante. Eso no dice nada de la escena ni de lo que ocurrió antes.
credentials-status-expired = Caducadas: el archivo no ha cambiado desde que se firmó, pero el certificado del firmante ya no está vigente, y ningún sello de tiempo muestra que lo estuviera al firmar.
credentials-status-unverifiable = No verificables: no se pudieron comprobar, así que no pueden avalar este archivo. Eso no es indicio de un cambio.
credentials-status-broken = Rotas: no pueden avalar este archivo.
credentials-status-remote = No están en el archivo. Este remite a unas credenciales en la web, que no se descargaron.
credentials-broken-ingredient = Se creó a partir de un archivo cuyas propias credenciales están rotas.
credentials-of-ingredient = { $status ->
    [absent] Ninguna, así que no se sabe nada de su procedencia.
    [expired] Intactas, pero el certificado del firmante ya no está vigente.
    [unverifiable] No verificables.
    [broken] Rotas.
   *[intact] Intactas cuando se usó.
}

credentials-fault-file_changed = El archivo se modificó después de firmarse.
credentials-fault-signature = La firma no coincide.
credentials-fault-contents = Su contenido se modificó o está incompleto.
credentials-fault-revoked = El certificado del firmante fue revocado.
credentials-fault-ingredient = Las credenciales de una versión anterior o de un componente no son válidas ({ $code }).
credentials-fault-unreadable = Están dañadas y no se pueden leer.
credentials-fault-certificate = El certificado del firmante no es válido para Content Credentials.
credentials-fault-exclusion = Su firma deja fuera una parte del archivo mayor de la que permite la biblioteca de la C2PA.
credentials-fault-unsupported = Tienen un formato que la biblioteca de la C2PA no lee.
credentials-fault-other = La biblioteca de la C2PA las rechaza ({ $code }).

credentials-row-status = Content Credentials
credentials-row-signer = Firmado por
credentials-row-check = Firmante comprobado
credentials-row-stamp = Fecha de la firma
credentials-row-tool = Firmado con
credentials-row-lists = Listas de confianza
credentials-not-stated = No se indica
credentials-check-trusted = Sí: el certificado conduce a uno de la lista de confianza.
credentials-check-in-part = En parte: el certificado conduce a uno de la lista de confianza, pero ha caducado, y solo un sello de tiempo sin verificar muestra que estaba vigente al firmar.
credentials-check-unlisted = No: el firmante no está en la lista de confianza, y cualquiera puede atribuirse un nombre.
credentials-check-none = No: el nombre es el que indican las credenciales.
credentials-stamp = { $stamp ->
    [verified] { $time }, según un sello de tiempo de una autoridad de la lista de confianza
    [unverified] { $time }, según un sello de tiempo cuya autoridad no se pudo verificar
    [invalid] Tiene un sello de tiempo que no se puede verificar
   *[none] Sin sello de tiempo
}
credentials-unknown-date = Fecha desconocida
credentials-lists = { $bundled ->
   *[yes] Las listas oficiales de la C2PA (CC BY 4.0), con fecha { $day }. No se consultaron las revocaciones.
    [no] Las propias de este servidor, con fecha { $day }. No se consultaron las revocaciones.
}

credentials-history = Historial en las Content Credentials
credentials-this-file = Este archivo
credentials-untitled = Sin título
credentials-ingredient = Un componente
credentials-thumbnail = La miniatura del número { $number }
credentials-steps-left-out = Solo se muestran los primeros { $shown } de { $count } archivos.
credentials-row-role = Función
credentials-row-standing = Sus credenciales
credentials-row-step_tool = Herramienta
credentials-row-actions = Acciones
credentials-row-step_signer = Nombre declarado del firmante
credentials-row-time = Fecha y hora declaradas
credentials-role = { $relationship ->
    [parentOf] Abierto para crear el número { $number }
    [componentOf] Insertado en el número { $number }
    [inputTo] Una entrada del número { $number }
   *[other] Usado en el número { $number }
}
credentials-no-actions = Ninguna registrada
credentials-more-actions = y { $count } más
credentials-action-with-notes = { $action } ({ $notes })

credentials-action = { $name ->
    [addedText] Texto añadido
    [adjustedColor] Ajuste de color o exposición
    [color_adjustments] Ajuste de color o exposición
    [converted] Convertido
    [created] Creado
    [cropped] Recortado
    [deleted] Se borró una parte
    [drawing] Se dibujó o pintó encima
    [edited] Editado
    [enhanced] Mejorado
    [filtered] Filtro aplicado
    [opened] Abierto
    [orientation] Girado o volteado
    [placed] Se insertó otra imagen
    [published] Publicado
    [redacted] Se suprimió información
    [removed] Se quitó una imagen insertada
    [repackaged] Reempaquetado
    [resized] Redimensionado
    [transcoded] Transcodificado
    [unknown] Modificado de un modo que no se registró
    [watermarked] Marca de agua añadida
   *[other] { $name }
}

credentials-source = { $name ->
    [trainedAlgorithmicMedia] IA generativa
    [compositeWithTrainedAlgorithmicMedia] en parte con IA generativa
    [compositedWithTrainedAlgorithmicMedia] en parte con IA generativa
    [compositeSynthetic] en parte con IA generativa
    [digitalCapture] toma de cámara
    [computationalCapture] toma de cámara, combinada a partir de varios fotogramas
    [compositeCapture] composición de varias tomas
    [composite] composición
    [algorithmicallyEnhanced] mejorado con un algoritmo
    [algorithmicMedia] creado por un algoritmo
    [digitalCreation] creado en una computadora
    [humanEdits] editado por una persona
    [screenCapture] captura de pantalla
   *[other] { $name }
}
