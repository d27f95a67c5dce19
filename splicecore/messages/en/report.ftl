report-title = SpliceCheck report
report-made = { DATETIME($time, dateStyle: "long", timeStyle: "short") } UTC
report-claim = The claim
report-source = The source's address
report-notes = Notes
report-in-full = (in full under Details)
report-picture = { $is_marked ->
    [yes] The photo, with its numbered regions
   *[no] The photo
}
report-outlined = Outlined
report-worth = What it is worth
report-next-step = Next step
report-also = Also

report-details = Details
report-rates = How often it is right
report-region = Region
report-corner = Left, top (pixels)
report-size = Width × height
report-share = Share of the photo
report-why = Why it is marked
report-panels = What was checked
report-part = Part of the picture
report-result = Result
report-not-checked = Not checked
report-box = The box that was tested
report-box-place = Left { $left }, top { $top }, { $width } × { $height } pixels.
report-facts = File facts
report-name = The file's name:
report-thumbnail = The thumbnail embedded in the file.
report-limits = Limits
report-limits-text = A marked region was processed differently from the rest, or repeats another. Pasting does that, and so can retouching, blur, added text or a phone's portrait mode. No result here says who changed a photo or why. The error rates were measured on test photos, and may differ for photos of other kinds.
report-versions = Versions
report-version = Version { $version }, report format { $format }
report-models = Models (SHA-256)
report-libraries = Libraries
