## What was done to read a file

files-sideways = The file's metadata is damaged, so the photo may be shown on its side.
files-brightened = The file uses only a small part of its range, so it was brightened.
files-transparent = Transparent areas are shown on white and are not assessed.
files-frames = This file holds several frames. Only the first is shown and checked.
files-doubtful = This file may be damaged: its data does not end where its picture does. If part of the photo is shifted or discoloured, do not rely on the result, and ask for a fresh copy.
files-metadata-ignored = Some of the file's metadata is damaged and was ignored.

## Why a file cannot be opened

files-empty = This file is empty (0 bytes). Download or copy it again.
files-folder = This is a folder, not a photo. Choose a file inside it.
files-missing = No such file was found. Check its name and its folder.
# $cause is in the operating system's words.
files-closed = This file cannot be read ({ $cause }). Copy it to a folder of your own.
files-damaged = This photo is damaged or incomplete (truncated), so it cannot be read. Download it again, or ask the sender for a fresh copy.
files-raw = This is a camera RAW file: sensor data, not yet a picture. Use the JPEG that the camera saved with it, or export it at full size as TIFF or PNG.
files-open-first = Open it first, choose a picture in it, and then add any other copy. Or run `splicecheck analyze` on it.
files-pdf = This is a PDF document, not a photo. { files-open-first }
files-archive = This is a ZIP archive or an office document, not a photo. Open a Word or PowerPoint file on its own, and give a ZIP to the Triage page.
files-web-page = This is a web page or a drawing, not a photo. Open the picture in your browser and use "Save image as".
files-video = This is a video, not a photo. { files-open-first }
files-playlist = This is a playlist: it only points to other files, which SpliceCheck never opens. Get the video's own file.
files-unknown = This file is not an image in a format that can be opened. Choose a JPEG, PNG, TIFF, WebP, HEIC, AVIF, BMP or GIF photo.
# $coding is a format's name, or one of the messages below.
files-unsupported = This picture is saved in a way that SpliceCheck cannot read ({ $coding }). Open it in an image editor, and save it at full size as PNG.
files-coding-within = { $coding } in { $format }
files-coding-photoshop = Photoshop's own format
files-coding-uncompressed = uncompressed data
files-coding-numbered = compression number { $number }
files-coding-deep-jpeg = JPEG with { $bits } bits a sample
files-coding-rare-jpeg = lossless, hierarchical or arithmetic JPEG
files-coding-tiff-layout = TIFF with { $samples } × { $bits } bits a pixel, in this layout

## Limits

files-no-memory = This computer has too little free memory to open this photo. Close other programs and try again.
files-crop-it = Crop it to the part that you doubt, without resizing, and save that as PNG.
files-too-many-bytes = This file is too large: { NUMBER($size, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB, and the limit is { $limit } MB. { files-crop-it } Trim a video, and split a document.
files-too-many-pixels = This photo is too large ({ $width }×{ $height } pixels): the limit is { $limit } megapixels. { files-crop-it }
files-far-too-many-pixels = This photo is far too large: the limit is { $limit } megapixels. { files-crop-it }
files-too-costly = This photo is too large for { $kind ->
        [webp] a WebP or AVIF file
        [jpx] a JPEG 2000 file
        [heic] a HEIC file with transparency
        [tiff] a TIFF file in so few strips
       *[cmyk] a CMYK file
    } ({ $width }×{ $height } pixels): the limit is { $limit } megapixels. Save it as an RGB PNG, or crop it to the part that you doubt, without resizing.

## Boxes and crops

files-box-malformed = A box is four numbers: left, top, width and height, in pixels.
files-box-empty = The box has no area. Give it a width and a height above zero.
files-box-outside = The box covers none of the photo, which is { $width }×{ $height } pixels. Move it onto the area that you doubt.
files-no-crop = No photo is marked. Mark at least one, or have them located.
files-crops-overlap = Two crops overlap, by { $width }×{ $height } pixels from { $left }, { $top }. Move their edges apart.
