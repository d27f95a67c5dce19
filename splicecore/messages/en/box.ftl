### The page "Test an area with a box".

box-title = Test an area with a box
box-lead = Draw round one area that you doubt, and see whether it fits.

box-hint = Drag to draw round the area that you doubt. Drag the box's middle to move it, or an edge to resize.
box-draw = Draw a box
box-change = Change the box
box-drag = Now drag on the photo
box-suggested = Start from the suggested region
box-clear = Clear the box
box-type = Type the box's coordinates
box-field-left = Left
box-field-top = Top
box-field-width = Width
box-field-height = Height
box-use = Use this box
box-colour-by = Colour the box by
box-colour-help = The camera trace is less swayed by what the photo shows.
box-features-residual = Noise pattern (the paper's)
box-features-trace = Camera trace (learned)

box-none = No box yet
box-advice = Draw round all that you doubt, and leave as much of the rest outside as you can. The evidence inside the box is then weighed against the rest of the photo.
box-testing = Testing the box
box-refused = This box cannot be tested.
box-details = Details
box-place = { $width }×{ $height } px, { $left } from the left and { $top } from the top
box-close-up = The box, close up
box-unassessed = not assessed: outside, and { $share } of the box
box-colours = The colours show one kind of evidence, which also varies with what the photo shows. The answer weighs all the evidence, and is the same with either map.
box-download-crop = Download crop

## Reference photos

box-references-title = Learn from other photos of the same camera
box-references-advice = Add up to { $most } untouched photos from the same camera, of the same size and quality. The box is then compared with them, not with the rest of this photo.
box-references = Reference photos
box-opening = Opening a reference photo
box-remove = Remove
box-left-out = { $name } was left out. { $why }
box-too-many = There are { $most } reference photos already.
box-too-large = Reference photos may have { $megapixels } megapixels and { $megabytes } MB together.
box-duplicate = It is the photo under test, or was added before.
box-oversaturated = It is oversaturated nearly everywhere, so it has no camera trace.
box-doubted = { $name }: { $why }
box-other-camera = Its file names another camera: { $theirs }, not { $ours }.
box-mismatch-size = It has another size, so it may be from another camera, or one of the two was resized.
box-mismatch-coding = It was saved in another way, so it may be from another camera or another app.
box-mismatch-trace = Its fine pattern is unlike this photo's, so it may be from another camera.
box-unlike-references = A reference photo may be from another camera. Against such a photo the box's map means little, so remove it unless you know where it came from.
