joined-title = Two pictures joined
joined-says = Pictures seem to meet along a straight line, with no gap between them.
joined-caveat = A collage is made that way, but so is a splice: if this is presented as one scene, look for each part on its own.
joined-as-one = { $stands_out ->
    [yes] Checked as one photo too, a part stands out from the rest, as it would in either.
   *[no] Checked as one photo too, no part stands out.
}
