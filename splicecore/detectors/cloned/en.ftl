cloned-title = Repeated parts
cloned-fakes = photos with a repeated part
cloned-says = { $parts ->
    [one] { $times ->
        [2] One part appears twice, and may have been copied.
       *[other] One part appears { $times } times, and may have been copied.
    }
   *[other] { $parts } parts appear more than once, and may have been copied.
}
cloned-caveat = This is a lead, not proof: things can also repeat in the scene itself.
cloned-next-step = Zoom in on the joined regions, and look for chance details that match, such as a stain or a crease. Then ask for the original file.
cloned-published = { $parts ->
    [one] { $times ->
        [2] An automated check with SpliceCheck found that one part of this picture appears twice, which can be a sign of copying within the picture.
       *[other] An automated check with SpliceCheck found that one part of this picture appears { $times } times, which can be a sign of copying within the picture.
    }
   *[other] An automated check with SpliceCheck found that { $parts } parts of this picture appear more than once, which can be a sign of copying within the picture.
}
