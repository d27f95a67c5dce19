answer-label-signs_of_ai = Signs of AI
answer-label-signs_of_editing = Signs of editing
answer-label-nothing_found = Nothing found
answer-label-cannot_tell = Cannot tell
answer-label-cannot_assess = Cannot assess

answer-says-nothing_found = No region stands out from the rest of the photo.
answer-says-cannot_tell = No region stands out, but the check rarely finds an edit in a copy like this one.

answer-worth-nothing_found = This does not clear the photo.
answer-worth-cannot_tell = This does not clear the photo.
answer-worth-cannot_assess = This says nothing either way on whether the picture was edited.

answer-next-signs_of_ai = Find out where the picture first appeared, and ask the source for the original file.
answer-next-signs_of_editing = Look for an earlier copy, and ask the source for the original file.
answer-next-nothing_found = Look for an earlier copy with a reverse image search, and go on checking the source, date and place.
answer-next-cannot_tell = Look for an earlier or larger copy with a reverse image search, or ask the source for the file from the camera, sent as a document.
answer-next-cannot_assess = { answer-next-cannot_tell }
answer-next-document = Ask whoever is said to have written it to confirm the wording, or find the original post or an archived copy. If you get a second picture of it, compare the two copies.
answer-next-phone = Phones save their photos in this format, so a better copy is unlikely. Ask the source for the shots taken just before and after it, and go on checking the date and place.

# $shares is a list of the next message.
answer-finds = In copies like this one, count on it to find { $shares }.
answer-share-of = { $tenths ->
    [0] fewer than 1 in 10 { $fakes }
   *[other] about { $tenths } in 10 { $fakes }
}
answer-false-alarms = { $alarms ->
    [0] It wrongly marks fewer than 1 in 100 untouched photos.
   *[other] It wrongly marks about { $alarms } in 100 untouched photos.
}
answer-blind-generated = SpliceCheck is blind to pictures that AI made, unless the file is labelled.
answer-blind-ai_edited = SpliceCheck is blind to edits made with AI.
answer-rare-generated = SpliceCheck misses most pictures that AI made, unless the file is labelled.
answer-rare-ai_edited = SpliceCheck misses most edits made with AI.
answer-limits = No check of the pixels can see a false caption, date or place. This one misses many edits in copies that were shrunk or saved again, and repeats that are small or were painted over.

answer-no-rates = No error rates apply, because the pixels could not be assessed.
answer-band = This is one of the { $band }, so it gets the rates of { $grade }.
answer-measured = In our tests on { $fakes }, it found { $found }. Of untouched photos, it marked { $flagged }.
answer-count = { $hits } of { $total } ({ $share }; 95% interval { $low } to { $high })
answer-quoted-low = We quote less than we found, because a tool does worse on pictures that it has not seen.
