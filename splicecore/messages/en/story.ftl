story-tag = A lead, not proof
story-credit = Automated check by SpliceCheck
story-headline = { $answer }. { $says }
story-open-headline = No conclusion. { $says }
story-quoted = An automated check with SpliceCheck reported: “{ $says }”
story-twins-key = { $has_pasted ->
    [yes] Areas joined by a line match, and a white outline marks what may have been pasted in.
   *[no] Areas joined by a line match.
}
story-false-alarms = { $alarms ->
    [0] In tests on similar copies, the check also marked fewer than 1 in 100 untouched photos.
   *[other] In tests on similar copies, the check also marked about { $alarms } in 100 untouched photos.
}
story-lead = { $alarms ->
    [0] That is a lead, not proof: in tests on similar copies, the check also marked fewer than 1 in 100 untouched photos, and it cannot say who changed a picture or why.
   *[other] That is a lead, not proof: in tests on similar copies, the check also marked about { $alarms } in 100 untouched photos, and it cannot say who changed a picture or why.
}

## Where there is no sign.

story-check-title = The check of the pixels
story-headline-nothing_found = No conclusion: nothing found, and nothing ruled out
story-found-nothing_found = An automated check with SpliceCheck marked nothing in the parts of this picture that it could assess.
story-worth-nothing_found = That does not rule out editing, AI or a wrong caption: in copies like this one, the check may miss about { $missed } in 10 photos with a pasted part.
story-headline-cannot_tell = No conclusion: the check cannot tell
story-found-cannot_tell = An automated check with SpliceCheck could not tell whether this picture was edited.
story-worth-cannot_tell = It marked nothing, but it misses most edits in copies like this one, so that says nothing either way.
story-headline-cannot_assess = No conclusion: the check cannot assess this copy
story-found-cannot_assess = An automated check with SpliceCheck could not assess this copy of the picture, because it holds too little evidence.
story-worth-cannot_assess = That says nothing either way on whether the picture was edited.
