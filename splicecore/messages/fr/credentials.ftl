credentials-remark = Content Credentials. { $status }
credentials-status-absent = Absents. La plupart des photos n’en ont pas, et la plupart des sites les retirent.
credentials-status-trusted = De confiance : le fichier n’a pas changé depuis sa signature, et le signataire figure sur la liste de confiance de la C2PA. Cela ne dit rien de la scène ni de ce qui s’est passé avant.
credentials-status-valid = Valides : le fichier n’a pas changé depuis sa signature, mais le nom du signataire n’a pas pu être confirmé. Cela ne dit rien de la scène ni de ce qui s’est passé avant.
credentials-status-expired = Expirés : le fichier n’a pas changé depuis sa signature, mais le certificat du signataire est périmé, et aucun horodatage ne montre qu’il était valable lors de la signature.
credentials-status-unverifiable = Invérifiables : ils n’ont pas pu être contrôlés, et ne peuvent donc pas garantir ce fichier. Ce n’est pas le signe d’un changement.
credentials-status-broken = Invalides : ils ne peuvent pas garantir ce fichier.
credentials-status-remote = Absents du fichier. Il renvoie à des Content Credentials sur le web, qui n’ont pas été récupérés.
credentials-broken-ingredient = Il a été créé à partir d’un fichier dont les Content Credentials sont invalides.
credentials-of-ingredient = { $status ->
    [absent] Aucun : on ne sait donc rien de sa provenance.
    [expired] Intacts, mais le certificat du signataire est périmé.
    [unverifiable] Invérifiables.
    [broken] Invalides.
   *[intact] Intacts lors de son utilisation.
}
credentials-fault-file_changed = Le fichier a été modifié après sa signature.
credentials-fault-signature = La signature ne correspond pas.
credentials-fault-contents = Leur contenu a été modifié ou est incomplet.
credentials-fault-revoked = Le certificat du signataire a été révoqué.
credentials-fault-ingredient = Les Content Credentials d’une version antérieure ou d’un composant ne sont pas valides ({ $code }).
credentials-fault-unreadable = Ils sont endommagés et illisibles.
credentials-fault-certificate = Le certificat du signataire n’est pas valable pour des Content Credentials.
credentials-fault-exclusion = Leur signature exclut une plus grande part du fichier que ne le permet la bibliothèque C2PA.
credentials-fault-unsupported = Ils ont une forme que la bibliothèque C2PA ne lit pas.
credentials-fault-other = La bibliothèque C2PA les rejette ({ $code }).
credentials-row-status = Content Credentials
credentials-row-signer = Signé par
credentials-row-check = Signataire vérifié
credentials-row-stamp = Signé le
credentials-row-tool = Signé avec
credentials-row-lists = Listes de confiance
credentials-not-stated = Non indiqué
credentials-check-trusted = Oui : le certificat remonte à un certificat de la liste de confiance.
credentials-check-in-part = En partie : le certificat remonte à un certificat de la liste de confiance, mais il a expiré, et seul un horodatage non vérifié montre qu’il était valable lors de la signature.
credentials-check-unlisted = Non : le signataire n’est pas sur la liste de confiance, et n’importe qui peut revendiquer un nom.
credentials-check-none = Non : le nom est celui qu’indiquent les Content Credentials.
credentials-stamp = { $stamp ->
    [verified] { $time }, selon l’horodatage d’une autorité de la liste de confiance
    [unverified] { $time }, selon un horodatage dont l’autorité n’a pas pu être vérifiée
    [invalid] Il porte un horodatage invérifiable
   *[none] Aucun horodatage
}
credentials-unknown-date = Date inconnue
credentials-lists = { $bundled ->
   *[yes] Les listes officielles de la C2PA (CC BY 4.0), du { $day }. Les révocations n’ont pas été consultées.
    [no] Celles de ce serveur, du { $day }. Les révocations n’ont pas été consultées.
}
credentials-history = Historique dans les Content Credentials
credentials-this-file = Ce fichier
credentials-untitled = Sans titre
credentials-ingredient = Un composant
credentials-thumbnail = La vignette du numéro { $number }
credentials-steps-left-out = Seuls les { $shown } premiers fichiers sur { $count } sont affichés.
credentials-row-role = Rôle
credentials-row-standing = Ses Content Credentials
credentials-row-step_tool = Outil
credentials-row-actions = Actions
credentials-row-step_signer = Nom déclaré du signataire
credentials-row-time = Date déclarée
credentials-role = { $relationship ->
    [parentOf] Ouvert pour créer le numéro { $number }
    [componentOf] Placé dans le numéro { $number }
    [inputTo] Fourni en entrée au numéro { $number }
   *[other] Utilisé dans le numéro { $number }
}
credentials-no-actions = Aucune enregistrée
credentials-more-actions = et { $count } de plus
credentials-action-with-notes = { $action } ({ $notes })
credentials-action = { $name ->
    [addedText] Ajout de texte
    [adjustedColor] Réglage de la couleur ou de l’exposition
    [color_adjustments] Réglage de la couleur ou de l’exposition
    [converted] Conversion
    [created] Création
    [cropped] Recadrage
    [deleted] Suppression d’une partie
    [drawing] Dessin ou peinture
    [edited] Modification
    [enhanced] Amélioration
    [filtered] Filtre
    [opened] Ouverture
    [orientation] Rotation ou retournement
    [placed] Insertion d’une autre image
    [published] Publication
    [redacted] Caviardage
    [removed] Retrait d’une image insérée
    [repackaged] Changement de conteneur
    [resized] Redimensionnement
    [transcoded] Transcodage
    [unknown] Changement de nature non enregistrée
    [watermarked] Ajout d’un filigrane
   *[other] { $name }
}
credentials-source = { $name ->
    [trainedAlgorithmicMedia] IA générative
    [compositeWithTrainedAlgorithmicMedia] en partie par IA générative
    [compositedWithTrainedAlgorithmicMedia] en partie par IA générative
    [compositeSynthetic] en partie par IA générative
    [digitalCapture] prise de vue
    [computationalCapture] prise de vue, fusion de plusieurs images
    [compositeCapture] assemblage de plusieurs prises de vue
    [composite] assemblage
    [algorithmicallyEnhanced] amélioration par algorithme
    [algorithmicMedia] création par un algorithme
    [digitalCreation] création sur ordinateur
    [humanEdits] modification par une personne
    [screenCapture] capture d’écran
   *[other] { $name }
}
