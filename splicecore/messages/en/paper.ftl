### Splicebuster's maps, and how each squares with the main check.
### $numbers lists the numbers of $count regions: "2", or "1, 2 and 4".

## GU and GG

paper-prefer-gu = Better for a small object: it learns what is usual here and marks what is not.
paper-prefer-gg = Better when a large part may be foreign: it splits the photo into two groups.
paper-blind-caveat = Both models react to what a photo shows, such as sky against leaves, so a bright area alone is no sign of editing. They suggest where to look. Only the main check says whether.

paper-blind-agrees = This map outlines much the same area as the main check.
paper-blind-partly = This map agrees only in part with the main check.
paper-blind-unmatched = Nothing is outlined: this map does not single out what the main check found.
paper-blind-nothing_found = Nothing is outlined, because the main check marked no region.
paper-blind-only_clones = Nothing is outlined: this map cannot see a part copied within one photo.
paper-blind-cannot_assess = Nothing is outlined, because the main check cannot assess this file's pixels.

paper-why-agrees = { $count ->
    [one] The outline is the map's closest match to region { $numbers }.
   *[other] The outline is the map's closest match to regions { $numbers }.
}
paper-why-partly = { paper-why-agrees } Where the two differ, go by the main check, which weighs more evidence.
paper-why-unmatched = { $count ->
    [one] The main check weighs more evidence, and its finding on region { $numbers } stands.
   *[other] The main check weighs more evidence, and its finding on regions { $numbers } stands.
}
paper-why-nothing_found = Every photo has brighter areas on such a map, so outlining them would accuse untouched photos too. That does not rule out an edit.
paper-why-only_clones = The main check found parts that repeat each other, and that finding stands. A copy from the same photo has the same camera's pattern, which is all that such a map compares.
paper-why-cannot_assess = The map is drawn, but there is too little evidence to say what it means.
paper-clones-unseen = The map cannot see the parts that were found to repeat each other.
paper-blind-worth = This map follows the main check, so it is no second opinion.

paper-own-outline = { $count ->
    [0] At your threshold, nothing is outlined.
   *[other] At your threshold, { $share } of the photo is outlined.
}
paper-own-worth = That is your choice, not a finding: at this threshold, about { $hundredths } in 100 untouched photos show an outline too.

## The box

paper-box-pasted = This box holds an area that may have been pasted in.
paper-box-cloned = This box holds an area that appears elsewhere in the photo too.
paper-box-differs = This box differs from the rest more than untouched areas usually do.
paper-box-nothing_found = Nothing found in this box.
paper-box-cannot_tell = The pixels cannot tell about this box: they rarely do in a copy like this one.
paper-box-cannot_assess = The pixels cannot tell anything about this box.
paper-box-touches = { $count ->
    [one] This box only touches the edge of region { $numbers }.
   *[other] This box only touches the edge of regions { $numbers }.
}

paper-reason-pasted = { $count ->
    [one] It holds all or part of region { $numbers } of the main check.
   *[other] It holds all or part of regions { $numbers } of the main check.
}
paper-reason-cloned = { $count ->
    [one] The main check found a twin of region { $numbers }.
   *[other] The main check found twins of regions { $numbers }.
} The box's map cannot see that, since a copy from the same photo has the same camera's pattern.
paper-reason-nothing_found = { $references ->
    [0] All the evidence in the box was weighed, and compared with the rest of the photo.
    [one] All the evidence in the box was weighed, and compared with your reference photo.
   *[other] All the evidence in the box was weighed, and compared with your reference photos.
}
paper-reason-differs = { paper-reason-nothing_found } The main check marked no region here: it searches the whole photo, so it asks for more evidence than a question about one place does. Take this as a weaker lead.
paper-reason-cannot_assess = The main check assessed nothing else here: the box lies on a logo, on lettering, outside the photo or where there is too little detail.
paper-stands-touched = { $count ->
    [one] The main check's finding on region { $numbers } stands: box it whole to test it.
   *[other] The main check's finding on regions { $numbers } stands: box one whole to test it.
}
paper-stands-outside = { $count ->
    [one] The main check's finding on region { $numbers } stands: it lies outside this box.
   *[other] The main check's finding on regions { $numbers } stands: they lie outside this box.
}
paper-stands-inside = { $count ->
    [one] It holds region { $numbers } of the main check, and that finding stands.
   *[other] It holds regions { $numbers } of the main check, and that finding stands.
}

paper-no-clearance = That does not rule out an edit.
paper-worth-pasted = This is the main check's own finding, so it is no second opinion.
paper-worth-cloned = { paper-worth-pasted }
paper-worth-differs = About { $hundredths } in 100 boxes round things and skies in untouched photos are wrongly flagged. A box put on a bright spot of a map, or the best of many tries, is flagged more often than that.
paper-worth-nothing_found = { paper-no-clearance } Count on a well-placed box to confirm about { $tenths } in 10 edits from the web, and fewer in shrunk or recompressed copies.
paper-worth-cannot_tell = That does not rule out an edit: most go unseen in such a copy. Look for a better one.
paper-worth-cannot_assess = No error rates apply, because no answer was given.

## Details

paper-details-scale = The map's highest score is { NUMBER($peak, minimumFractionDigits: 2, maximumFractionDigits: 2) }, and its default threshold { NUMBER($threshold, minimumFractionDigits: 2, maximumFractionDigits: 2) }. On its scale, 0 is a typical area and 1 is as high as untouched photos seldom reach.
paper-details-agreement = At best, its outline agrees with the check's by { NUMBER($agreement, minimumFractionDigits: 2, maximumFractionDigits: 2) }, where 0 is no better than marking everything and 1 is a full match.
paper-details-evidence = The evidence in the box scores { NUMBER($score, minimumFractionDigits: 2, maximumFractionDigits: 2) }; above 0 it is said to differ.
paper-details-tests = In our tests on edits from the web, the box confirmed { $found }. Of boxes in untouched photos, it flagged { $alarms }.

## Why there is no map

paper-too-little-grain = Too little of this picture has camera grain to analyse: most of it is black, burnt out or flat. Look for a larger or better copy.
paper-no-trace = This photo is oversaturated nearly everywhere, so it has no camera trace. Compare by noise pattern, or use another photo.
paper-needs-box = The box method needs a box: left, top, width and height, in pixels.
paper-box-too-small = The box is too small to judge. Make each side at least { $side } pixels.
paper-box-too-large = The box leaves too little of the photo to learn from. Draw a smaller box, around only the part that you doubt, or add reference photos from the same camera.
paper-box-without-grain = The area in the box is black, burnt out, flat or oversaturated, so it has no camera grain to analyse. Draw the box around an area with more detail.
paper-reference-in-specks = A reference photo has camera grain only in scattered specks. Use another one.
paper-reference-without-trace = A reference photo is oversaturated nearly everywhere, so it has no camera trace. Compare by noise pattern, or use another photo.
# A $number of 0 is a photo that the sentence before has named.
paper-reference-too-small = { $number ->
    [0] It is too small to learn from ({ $width }×{ $height } pixels; each side needs at least { $side }).
   *[other] Reference photo { $number } is too small to learn from ({ $width }×{ $height } pixels; each side needs at least { $side }).
}
paper-reference-blank = { $number ->
    [0] It is blank, or nearly all black, burnt out, transparent or flat colour, so it has no camera grain to learn from.
   *[other] Reference photo { $number } is blank, or nearly all black, burnt out, transparent or flat colour, so it has no camera grain to learn from.
}
