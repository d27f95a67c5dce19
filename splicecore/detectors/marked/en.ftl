### The marks that generators put on their pictures.

marked-title = Gemini's mark
marked-says = A corner shows the sparkle that Google's Gemini puts on pictures that it made or edited.
marked-published = An automated check with SpliceCheck found, in a corner of this picture, the sparkle that Google's Gemini puts on pictures that it made or edited.
marked-caveat = That is not proof: anyone can add the mark to a photo, and it does not show how much was changed.
marked-next-step = Zoom in to see the mark for yourself. Then search for an earlier copy without it, since Gemini also marks a photo that it only retouched.
marked-synthid = SpliceCheck cannot read SynthID, the invisible mark of Google's generators: to check for it, ask the Gemini app whether the picture was made with Google AI, which sends the picture to Google.
