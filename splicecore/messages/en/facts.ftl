### File facts: what a file's coding and metadata record.

facts-row-sha256 = SHA-256
facts-row-frame = Frame at
facts-row-video = SHA-256 of the video
facts-row-format = Format
facts-row-size = Size
facts-row-quality = JPEG quality
facts-row-caption = Caption
facts-row-creator = Creator
facts-row-prompter = Prompt written by
facts-row-credit = Credit
facts-row-camera = Camera
facts-row-taken = Taken
facts-row-changed = Last changed
facts-row-software = Software
facts-row-title = Title
facts-row-source = Source
facts-row-copyright = Copyright
facts-row-contact = Creator's contact
facts-row-instructions = Instructions
facts-row-comment = Comment
facts-row-prompt = Prompt
facts-row-damaged = Damaged metadata
facts-row-location = Location

facts-format = { $lossy ->
   *[yes] { $format }, lossy
    [no] { $format }, lossless
}
facts-size = { $width }×{ $height } pixels, { NUMBER($bytes, useGrouping: 1) } bytes
facts-quality = About { $quality } of 100 (estimated, last save only)
facts-no-zone = { $time } (no time zone found)
facts-date-of-making = { $dates }, recorded as the date that the file was made
facts-none-found = None found
facts-not-read = Not found, but some metadata is damaged
facts-left-out = Left out of this report

facts-part-header = header
facts-part-text = text
facts-part-exif = EXIF
facts-part-settings = camera settings
facts-part-gps = GPS position
facts-part-xmp = XMP
facts-part-iptc = IPTC
facts-part-thumbnail = thumbnail
facts-part-signed_thumbnail = thumbnail in the credentials

facts-caveat = Missing metadata proves nothing: most websites and chat apps remove it. Metadata that is present is easy to change.
facts-private = The location is left out of this report, and with it all that could name a place or a source: names, contacts, captions, comments, prompts and the names of other files.
facts-thumbnail-hint = If it shows something that the photo does not, the photo was changed later.
facts-thumbnails-left-out = The file holds thumbnails. They are left out of this report, because they can show what was cropped out of the photo.
