maps-title-check = All signs combined
maps-title-clones = Repeated detail
maps-title-difference = What differs
maps-title-gu = Small-edit model (GU)
maps-title-gg = Large-edit model (GG)
maps-title-box = Your box, by noise pattern
maps-title-box_trace = Your box, by camera trace
maps-title-other = Marked regions

maps-meaning-check = The map that pasted regions are drawn from.
maps-meaning-clones = Areas that match another part of the photo more closely than things that only look alike usually do.

maps-low = { $method ->
    [clones] no twin
   *[other] like the rest
}
maps-high = { $method ->
    [clones] has a twin
   *[other] unlike the rest
}
maps-caveat = A lead to follow up, not proof: untouched photos can show hot spots too.

## The legend under an exported map.

maps-legend-title = SpliceCheck: { $title }
maps-legend-end = { $meaning } ({ NUMBER($value, maximumSignificantDigits: 3) })
maps-legend-unassessed = not assessed: { $share }
maps-legend-one-cue = One map alone gives no answer, so no region is outlined.
maps-legend-not-outlined = Regions are not outlined on this map.
maps-legend-outlined = { $is_default ->
    [yes] Outlined: regions above the default threshold.
   *[no] Outlined: regions above a threshold of { NUMBER($threshold, maximumSignificantDigits: 3) } (the default is { NUMBER($default, maximumSignificantDigits: 3) }).
}
maps-legend-none = { $is_default ->
    [yes] No region above the default threshold.
   *[no] No region above a threshold of { NUMBER($threshold, maximumSignificantDigits: 3) } (the default is { NUMBER($default, maximumSignificantDigits: 3) }).
}
