copies-this = This copy
copies-other = The other copy
copies-too-plain = { $which ->
        [first] The first picture is too small or too plain to be matched with another.
       *[second] The second picture is too small or too plain to be matched with another.
    } Look for a larger copy, or one that shows more.

## The answer

copies-changed = { $count ->
        [one] The two copies differ in one region.
       *[other] The two copies differ in { $count } regions.
    }
copies-unchanged = No difference found in the part that both copies show.
copies-unrelated = Not the same picture: nothing in the two could be matched.
copies-shared-frame = Not the same picture: the photos differ, and only the frame is shared.
copies-second-shot = Probably a second shot of the same scene, not a copy.

## What it is worth

copies-means-edit = The rest lies exactly alike, so the camera did not move. That points to an edit, or to an added logo or caption. SpliceCheck cannot tell it from two frames of a fixed camera, between which something moved.
copies-means-mostly-changed = Most of what both show differs. A part of one may have been put into another scene, or these are two shots with something in common. SpliceCheck cannot tell which.
copies-means-perspective = The perspective differs. This may be a second shot, or a photo of a print or a screen. SpliceCheck cannot tell whether the differences are edits.
copies-means-unchanged = Both may stem from a picture that was already edited. Changes to the tone or colour of the whole picture do not count, and a very faint or tiny change can be missed.
copies-means-unrelated = A small piece of one may still have been used in the other, or they may show one scene from far apart. Compare by eye.
copies-means-shared-frame = The page, logo or lettering lies alike in both. They may be two posts or two moments of one broadcast, or one photo may have been swapped for the other. SpliceCheck cannot tell which.
copies-means-shifted = Things have shifted a little against each other all over the picture, as they do when the camera or the subject moves. Differences are expected, so none is outlined.
copies-means-bent = A picture that was bent or reshaped in an editor looks like this too. Compare by eye.
copies-very-small = One copy is very small, so only large changes can show.
copies-no-original = This does not say which copy is the original.
copies-beside-the-check = The check of a single photo has no other copy to go by, and often misses what shows here.
copies-next-step = Find out where and when each copy first appeared, and ask the source for the original file.

## How the two files relate

copies-same-size = Both copies show things at about the same size.
copies-this-larger = This copy is larger: it shows things { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } times as wide.
copies-other-larger = The other copy is larger: it shows things { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } times as wide.
copies-compression-unknown = The files do not tell which is less compressed.
copies-same-compression = Both were last saved with about the same compression.
copies-this-finer = This copy was less compressed when it was last saved.
copies-other-finer = The other copy was less compressed when it was last saved.
copies-this-lacks = This copy lacks { $share } of what the other one shows.
copies-other-lacks = The other copy lacks { $share } of what this one shows.
copies-mirrored = One copy is the mirror image of the other.
copies-turned = One copy is turned by { $degrees }° against the other.
copies-size = { $width }×{ $height } pixels
copies-jpeg = { copies-size }, JPEG quality about { $quality }
copies-lossy = { copies-size }, { $format }, lossy
copies-lossless = { copies-size }, { $format }, lossless

## Where a region lies: the $place of other messages

copies-place = { $cell ->
        [top-left] at the top left
        [top-centre] at the top
        [top-right] at the top right
        [middle-left] on the left
        [middle-centre] in the middle
        [middle-right] on the right
        [bottom-left] at the bottom left
        [bottom-centre] at the bottom
        [bottom-right] at the bottom right
       *[across] across the picture
    }

## A copy against the best of its group, in a table's cell

copies-best-changed = { $count ->
        [one] Differs from the best copy { $place }.
       *[other] Differs from the best copy in { $count } regions, the largest { $place }.
    }
copies-best-unchanged = No difference from the best copy was found.
copies-best-unrelated = It could not be aligned with the best copy.
copies-best-second-shot = Probably a second shot of the scene.

## Pictures

copies-legend = Outlined: the copies differ. Hatched: only one copy shows it.
copies-thumbnail-left-out = The pictures are left out: a thumbnail can show what was cropped away.
copies-second-shot-legend = Hatched: only one shot shows it.
copies-picture-title = SpliceCheck: { $title }

## The report

copies-report-title = Compared with another copy
copies-report-name = Its name
copies-report-hash = Its SHA-256
copies-report-difference = Difference
copies-report-corner = Left, top (pixels of this copy)

## The page

copies-page-title = Compare two copies
copies-page-lead = See what changed. Open the copy that you doubt, then add another, such as an earlier one.
copies-drop = Drop in the other copy
copies-drop-hint = It may be cropped, resized, turned, mirrored, toned or in a screenshot.
copies-drop-another = Compare with a different copy
copies-remove = Remove the other copy
copies-search = Find an earlier copy
copies-comparing = Comparing the copies
copies-make-report = Make a report with this comparison
copies-region = **Region { $number }**, { $place }: { $share } of the photo
copies-files = The two files
copies-file = { $title }: { $name }
copies-other-note = The other copy: { $note }
