## Kinds of copy. Each is a noun phrase, as in "Judged as one of: …" or "In our tests on …".

check-band-lossless = pictures that show no compression
check-band-high = finely saved copies
check-band-medium = lightly compressed copies
check-band-low = heavily compressed copies
check-band-other = copies that went through a compact web format or lost most of their colours
check-band-rescaled = photos within screenshots and collages
check-band-small = small copies
check-band-video = video frames

## The two grades that rates are measured for.

check-grade-good = good copies
check-grade-worn = small, compressed or otherwise worn copies

## Each cue's name, what its map shows, and what the ends of the map's colours mean.

check-cue-camera_trace-title = Camera trace
check-cue-camera_trace-meaning = Where the fine pattern left by the camera differs from the rest.
check-cue-camera_trace-low = like the rest
check-cue-camera_trace-high = unlike the rest
check-cue-jpeg_history-title = JPEG history
check-cue-jpeg_history-meaning = Where the marks of an earlier JPEG save differ from the rest.
check-cue-jpeg_history-low = like the rest
check-cue-jpeg_history-high = unlike the rest
check-cue-scene-title = Fit with the scene
check-cue-scene-meaning = Parts whose light, sharpness and outline do not go with the rest, and whether the whole looks like a montage. Real things can look out of place too, so this counts together with the other cues.
check-cue-scene-low = fits
check-cue-scene-high = does not fit

## Why a picture cannot be assessed, and what to do.

check-too-small = This picture is too small to assess ({ $width }×{ $height } pixels; each side needs at least { $needed }). Look for a larger copy, ideally the original file.
check-too-compressed = This copy is so heavily compressed (JPEG quality about { $quality }) that even its outlines are lost. Look for a better copy, ideally the original file.
check-blank = This picture is blank, or nearly all black, burnt out, transparent or flat colour, so it has no camera grain to analyse. Check that it is the right file, or look for the original photo.
check-mostly-blank = Only { $share } of this picture shows anything to compare; the rest is black, burnt out, transparent, or of a flat colour. Look for the original photo.
check-all-covered = This picture shows nothing but logos or lettering. Look for the original photo.
check-document = This picture is mainly text, as a document or a screenshot of a message is. Changed words or numbers would not show in its pixels. If it holds a photo, correct the crop to check that alone.
# $obstacle is one of the messages above.
check-panels-unassessed = { $count ->
    [one] Only the photo within this file counts, so the following is about that part. { $obstacle }
   *[other] No photo within this file can be assessed. The following is about the largest. { $obstacle }
}

## Faults of the installation.

check-other-traits = { $file } was fitted on other traits. Run training.run.
check-other-release = { $file } is from another release. Install SpliceCheck again.
check-no-rates = The check's measured rates are missing. Install SpliceCheck again.
