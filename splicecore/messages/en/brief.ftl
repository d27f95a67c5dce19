### The answer beside the picture. All of it together has at most 60 words, so keep each short.

brief-says-nothing_found = No part of the photo stands out.
brief-says-cannot_tell = Too little evidence is left in this copy.
brief-says-cannot_assess = This copy is too small, too compressed or too blank to check.
brief-says-document = This is mainly text. Changed words would not show, so confirm it with its author.

brief-lead = { $alarms ->
    [0] A lead, not proof: under 1 in 100 untouched photos get this too.
   *[other] A lead, not proof: about { $alarms } in 100 untouched photos get this too.
}
brief-not-proof = A lead, not proof.
brief-worth-nothing_found = That does not clear it: we find about { $tenths } in 10 pasted parts.
brief-worth-cannot_tell = That does not clear it: most edits would not show.
brief-misses-ai = We miss most AI edits.
brief-no-word = That says nothing either way.
brief-also = { $more ->
    [0] Also: { $title }.
   *[other] Also: { $title } (+{ $more }).
}

# $facts are a date, a credit and a camera.
brief-byline = File says: { $facts }
brief-date = { DATETIME($date, dateStyle: "long") }

brief-next-earlier = Next: find an earlier copy
brief-next-better = Next: find a better copy
brief-next-compare = Next: compare the copies
