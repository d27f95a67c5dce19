declared-title = The file's label
declared-caveat = { $signature ->
    [trusted] The label is digitally signed by a recognised signer, but SpliceCheck cannot test its claim against the picture.
    [valid] The label is digitally signed, but SpliceCheck could not confirm by whom, and cannot test its claim against the picture.
    [expired] The label is digitally signed with a certificate that has expired, and SpliceCheck cannot test its claim against the picture.
   *[other] Anyone could have written the label, and SpliceCheck cannot test its claim against the picture.
}
declared-published = { $kind ->
    [generated] The file of this picture carries a label which says that it was made by AI.
    [ai_edited] The file of this picture carries a label which says that it was edited with AI, which can mean a small change or a large one.
    [composite] The file of this picture carries a label which says that it was put together from several pictures.
   *[computer_made] The file of this picture carries a label which says that it was made on a computer, not with a camera.
}
declared-capture = A screen capture keeps little of a photo's evidence. Ask for the original.
declared-short-caveat = { $signature ->
    [trusted] A recognised signer vouches for that label.
    [valid] The label is signed, but we cannot confirm by whom.
    [expired] The label is signed, but we cannot confirm by whom.
   *[other] Anyone could have written that label.
}
declared-credentials = { $status ->
    [broken] Broken Content Credentials
   *[other] Content Credentials
}
declared-credentials-caveat = Credentials say who signed a file, and not whether what it shows took place.
