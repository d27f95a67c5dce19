pasted-title = Pasted regions
pasted-fakes = photos with a pasted part
pasted-says = { $count ->
    [one] One region may have been pasted in.
   *[other] { $count } regions may have been pasted in.
}
pasted-caveat = This is a lead, not proof: retouching, or a vivid or sharp subject, can look the same.
pasted-next-step = Zoom in on the outlined edges, then look for an earlier copy or ask for the original file.
pasted-published = { $count ->
    [one] An automated check with SpliceCheck marked one area of this picture as possibly pasted in or retouched.
   *[other] An automated check with SpliceCheck marked { $count } areas of this picture as possibly pasted in or retouched.
}
