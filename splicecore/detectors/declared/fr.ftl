declared-title = L’étiquette du fichier
declared-caveat = { $signature ->
    [trusted] L’étiquette est signée numériquement par un signataire reconnu, mais SpliceCheck ne peut pas confronter ce qu’elle affirme à l’image.
    [valid] L’étiquette est signée numériquement, mais SpliceCheck n’a pas pu confirmer par qui, et ne peut pas confronter ce qu’elle affirme à l’image.
    [expired] L’étiquette est signée numériquement avec un certificat expiré, et SpliceCheck ne peut pas confronter ce qu’elle affirme à l’image.
   *[other] N’importe qui a pu écrire l’étiquette, et SpliceCheck ne peut pas confronter ce qu’elle affirme à l’image.
}
declared-published = { $kind ->
    [generated] Le fichier de cette image porte une étiquette selon laquelle elle a été créée par IA.
    [ai_edited] Le fichier de cette image porte une étiquette selon laquelle elle a été modifiée par IA, ce qui peut désigner un petit comme un grand changement.
    [composite] Le fichier de cette image porte une étiquette selon laquelle elle a été assemblée à partir de plusieurs images.
   *[computer_made] Le fichier de cette image porte une étiquette selon laquelle elle a été créée sur ordinateur, et non avec un appareil photo.
}
declared-capture = Une capture d’écran garde peu des indices d’une photo. Demandez l’original.
declared-short-caveat = { $signature ->
    [trusted] Un signataire reconnu se porte garant de cette étiquette.
    [valid] L’étiquette est signée, mais nous ne pouvons pas confirmer par qui.
    [expired] L’étiquette est signée, mais nous ne pouvons pas confirmer par qui.
   *[other] N’importe qui a pu écrire cette étiquette.
}
declared-credentials = { $status ->
    [broken] Content Credentials invalides
   *[other] Content Credentials
}
declared-credentials-caveat = Les Content Credentials disent qui a signé un fichier, pas si ce qu’il montre a eu lieu.
