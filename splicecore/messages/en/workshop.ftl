### The page "Practise".

workshop-title = Practise
workshop-lead = Learn what the check sees and misses, on photos whose truth you know.
workshop-round = 1. Guess first
workshop-bench = 2. Make a splice
workshop-checking = Checking the photo

## The round

workshop-turn = Photo { $number } of { $total }: { $title }
workshop-question = Was this photo edited, by a person or by AI?
workshop-edited = Edited
workshop-untouched = Untouched
workshop-right = You were right.
workshop-wrong = You guessed wrong.
workshop-next = Next photo
workshop-to-score = See your score
workshop-score = You got { $right } of { $total } right
workshop-score-truth = Truth: **{ $answer }**
workshop-score-you = You: **{ $answer }**
workshop-score-check = The check: **{ $answer }**
workshop-score-note = Click a photo's name to see it again. Neither the eye nor the check is proof. These photos were chosen to teach, so they say nothing of how often either is right. The check cannot see a false caption, and misses many edits in recompressed copies.
workshop-again = Start again

## The maps beside the truth

workshop-says = The main check says: { $answer }
workshop-truth = The truth
workshop-truth-picture = The true paste
workshop-truth-pasted = The outline is what was pasted in.
workshop-truth-untouched = Nothing was pasted in.
workshop-main-check = The main check
workshop-map = Map: { $title }
workshop-twins = It outlines a copy and its source alike.
workshop-no-outline = Nothing is outlined.
workshop-overlap = Outlined: { $found } of the paste, and { $stray } of the rest.
workshop-false-alarm = Outlined: { $stray } of the photo. That is a false alarm.
workshop-models = GU and GG.

## The bench

workshop-cut-and-paste = Cut and paste
workshop-donor-choice = Cut from this photo. Click on what to cut out.
workshop-host-choice = Paste into this photo. Click where it goes.
workshop-donor-picture = What to cut out
workshop-host-picture = Where to paste it
workshop-own = A photo of your own
workshop-own-file = Your photo
workshop-opening = Opening the photo
workshop-not-opened = The new file was not opened. { $why }
workshop-too-small = A photo for the workshop needs at least { $side } pixels a side. Use a larger one.
workshop-in-use = In use: { $name }
workshop-piece-width = Width of the piece
workshop-piece-height = Height of the piece
workshop-blend = Blend its edge in, as a careful forger does
workshop-large = The photo is large, so we use up to { $side } px round the paste.
workshop-add-other = Add the other photo, or choose one of ours, to see the splice.
workshop-pass-on = Pass it on, and watch the evidence fade
workshop-chat-apps = Chat apps and social networks shrink a photo and save it at about quality 80.
workshop-jpeg-quality = JPEG quality
workshop-lossless = Lossless
workshop-tries = Your tries with this paste
workshop-size = Size
workshop-quality = Quality
workshop-check = The check
workshop-outlined = Paste outlined
workshop-download-splice = Download your splice
workshop-download-mask = Download its true mask
