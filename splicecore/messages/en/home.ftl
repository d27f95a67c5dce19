home-title = Check a photo
home-purpose = See whether a picture shows signs of editing or of AI, and where.
home-checking = Checking the photo
home-elsewhere = **The main check says: { $answer }.** { $finding }
home-go-back = Go to “Check a photo”

## The answer

home-next-step = **Next step.** { $step }
home-to-conclusion = Your conclusion
home-to-details = Details
home-to-story = Use in a story
home-to-report = Make a report
home-to-cropping = Is a blue frame wrong?
home-to-box = Doubt one area? Test it with a box
home-region = **Region { $number }**, { $share } of the photo
home-box-region = Box this region
home-unnumbered = { $count ->
    [one] The smallest region is outlined without a number.
   *[other] The smallest { $count } are outlined without a number.
}
home-found = What was found
home-worth = What that is worth

## The picture

home-show = Show
home-maps = Maps
home-view-photo = Photo
home-view-truth = What was changed
home-truth = The outline is the true edit, known because this example was made for the app.
home-outlined = Outlined: { $title }.

## The folds

home-section-details = The answer in full, and how far to trust it
home-section-conclusion = Conclude and sign
home-section-search = Search for an earlier copy
home-section-facts = File facts
home-section-cropping = Correct the crop
home-section-story = For your story
home-section-report = Report for your editor

home-search = An earlier copy is the surest way to see what was changed. If the whole photo finds nothing, try a part of it, or its mirror image.
home-search-with = Search with
home-search-whole = The whole picture
home-search-box = Your box
home-search-own = A crop of your own
home-search-across = Left and right edges
home-search-down = Top and bottom edges
home-search-mirrored = Mirror image
home-search-sites = Copy the picture, then paste it into a search by image: { $links }
home-search-privacy = SpliceCheck sends nothing, and these links hold nothing of your photo. What you paste goes to that company, which may keep it. The copy has no metadata, but do not search with a picture that could give a source away.
home-search-found = Found one? Drop it in to compare the two
home-search-cutting = Cutting out the picture
home-search-copied = Copied. Paste it into a site's search by image.
home-search-refused = This browser does not let the page copy. Save the picture, and upload that.

home-facts-reading = Reading the file's metadata
home-facts-no-thumbnail = No embedded thumbnail was found to compare the photo with.
home-facts-photo = The photo

home-crop = Frame each photo without the text, bars or other photos around it.
home-crop-too-small = This picture is too small to crop.
home-crop-picture = The picture, with a frame round each photo that will be checked
home-crop-across = { $name }: left and right edges
home-crop-down = { $name }: top and bottom edges
home-crop-add = Add a photo
home-crop-remove = Remove { $name }
home-crop-check = Check with this crop
home-crop-as-one = Check it all as one photo
home-crop-locate = Locate the photos again

home-tell = What the story tells of
home-drawing = Drawing the picture

home-report = One page with the answer, the picture, what it is worth and the next step, followed by the details. It opens in any browser, offline, and prints to PDF. It holds a reduced copy of the photo, and the file's name.
home-report-language = The report's language
home-with-location = Include the location, names and captions
home-with-location-why = They can give a source away.
home-with-thumbnails = Include the thumbnails in the file
home-with-thumbnails-why = They can show what was cropped out.
home-with-other_copy = Show the other copy and its name
home-with-other_copy-why = The result is told either way. A thumbnail's picture needs the box above too.
home-with-appendix = Add an appendix on the methods
home-with-appendix-why = Every map, and the classifier's opinion. It takes longer.
home-download-report = Download the report
home-making-report = Making the report
