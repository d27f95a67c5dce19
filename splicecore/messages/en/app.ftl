## The menu

app-tab-title = { $page } · SpliceCheck
app-menu = Menu
app-methods = Methods
app-methods-about = These show how published methods see your photo. The main check, on “{ app-page-home }”, has the answer.
app-page-home = Check a photo
app-page-two-copies = Compare two copies
app-page-triage = Triage many photos
app-page-workshop = Practise
app-page-compare = Compare two models
app-page-box = Test an area with a box
app-page-classifier = Classify the whole photo

## Help

app-help = Help
app-help-text =
    {"**"}Which copy?** The largest, least edited one that you can get. Save the picture as a file: a screenshot or a chat app wipes out evidence.

    {"**"}A region is marked.** That is a lead to follow up. Look closely, and ask for the original.

    {"**"}Nothing is found.** That clears nothing. Go on checking the source, the date and the place.

    {"**"}You have an earlier copy.** “{ app-page-two-copies }” shows what changed. It is the surest test.

    {"**"}Looking closely.** Pinch the picture, or click it and use the wheel. By keyboard, + and − zoom, the arrows move, and 0 shows it all.
app-privacy = Your photo stays in the memory of the computer that runs SpliceCheck, until you close it or for about { $minutes } minutes after you leave. It is never saved or sent anywhere else.
app-erase = Erase everything
app-erase-about = Erase this tab's photo, notes, Triage list, practice round and model now. This cannot be undone.
app-erased = All of this tab's work is erased.

## The open photo

app-first-photo = Drop in a photo: the largest, least edited copy that you have
app-formats = JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP or GIF. You can also paste one, or drop it anywhere on any page.
app-try-example = Or try an example
app-examples = Examples
app-credits = Photo credits
app-photo = { $name } · { $width }×{ $height } px
app-back-to-list = Back to the list
app-another-photo = Open another photo
app-close = Close
app-close-help = Erases this photo and its results at once. Your notes on it stay until you discard them. A Triage list keeps its own copy until you clear it.
app-replaced = This took the place of “{ $name }”.
app-replaced-undo = Undo
app-replaced-erase = Erase that one

## Coming back

app-elsewhere = Your work is open in another tab. Go on there, move it here, or start afresh.
app-move-here = Move it here
app-expired = Your earlier work has expired, so please open your files again. Work is kept for { $minutes } minutes after you leave, unless SpliceCheck is restarted or runs out of room.

## Waiting

app-progress = { $job }… { $seconds } s
app-queue-place = Waiting for your turn: you are number { $place } in the queue.
app-queue-full = The server is full. Your work is kept, and goes on as soon as there is room.
app-opening = Opening the photo
app-opening-again = Opening the photo again
app-opening-other = Opening the other copy
app-finding-thumbnails = Looking for thumbnails
app-languages = Languages
