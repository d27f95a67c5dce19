### Pictures that look as if AI made them.

generated-title = Looks made by AI
generated-fakes = pictures made by AI
generated-edited-fakes = photos edited with AI
# $outlined counts the marked photos of a collage. It is 0 where the picture holds one photo.
generated-says = { $outlined ->
    [0] The picture has the look of those that AI makes.
    [one] The outlined photo has the look of pictures that AI makes.
   *[other] The { $outlined } outlined photos have the look of pictures that AI makes.
}
generated-published = { $outlined ->
    [0] An automated check with SpliceCheck found that this picture may have been made by AI.
    [one] An automated check with SpliceCheck found that one photo in this picture may have been made by AI.
   *[other] An automated check with SpliceCheck found that { $outlined } photos in this picture may have been made by AI.
}
generated-caveat = This is a lead, not proof: a real photo that was staged, lit or retouched with care can look the same.
generated-next-step = Search for where the picture first appeared and for other pictures of the same scene, and ask the source for the original file.

generated-medium-title = Looks like artwork or text
generated-medium-says = This looks like { $medium ->
    [drawing] a drawing or a painting
    [poster] a poster or a graphic
    [rendering] a computer rendering
   *[text] a page of text
}, and SpliceCheck cannot tell from the pixels whether AI made such a picture.
generated-medium-caveat = A photo of an artwork or a document can be taken for the thing itself.
