## Where a picture lies in its file

sources-within = { $whole }, { $part }
sources-page = page { $number }
sources-slide = slide { $number }
sources-picture = picture { $number }
sources-frame = frame at { $time }

## The strip

sources-formats = Videos, PDFs, Word and PowerPoint files open too.
sources-opening = Looking for the pictures in this file
sources-strip = The pictures in this file
sources-scrub = Time in the video
sources-frame-before = One frame back
sources-frame-after = One frame on
sources-about-shots = Shots found: { $count }. Only the chosen frame is checked here.
sources-about-photos = Photos found: { $count }. Only the chosen one is checked here. Documents often shrink their photos, so ask for the original.
sources-check-all = Check them all
sources-saved-video = This case holds the whole video, with its sound.

## Notes

sources-frame-note = This is a video frame. Video compression leaves little trace of an edit, so a reverse search will often tell you more.
sources-other-moment = A frame from another moment differs without any edit.
sources-more-shots = Only the { $most } longest shots are listed. Left out: { $count }.
sources-video-partly-damaged = Part of this video is damaged, and its frames there were left out.
sources-left-logos = Logos, icons and drawings passed over: { $count }.
sources-left-links = Pictures that are only linked, and were not fetched: { $count }.
sources-left-attachments = Attached files and videos that were not opened: { $count }.
sources-without-photos = Files passed over, since they hold no photo: { $count }.

## Why a video cannot be opened

sources-again = Download it again, or ask the sender for a fresh copy.
sources-video-damaged = This video is damaged, so it cannot be read. { sources-again }
sources-video-cut-off = This video is damaged or incomplete (truncated). { sources-again }
sources-frame-damaged = The video is damaged at { $time }. Choose another frame.
sources-video-encrypted = This video is encrypted against copying. Ask for a copy without that protection.
sources-video-unsupported = This video is coded in a way that SpliceCheck cannot read. Save it as an MP4 with H.264.
sources-video-sound-only = This file holds only sound, and no picture.
sources-video-too-long = This video is too long: the limit is { $minutes } minutes, and less above 1080p or 60 frames a second. Trim it to the part that you doubt.
sources-video-too-large = This video's frames are larger than 8K. Save a frame as PNG, and check that.

## Why a document cannot be opened

sources-document-damaged = This document is damaged or incomplete (truncated). { sources-again }
sources-picture-damaged = This picture is damaged inside its document. { sources-again }
sources-locked = This document is encrypted. Open it with its password, and save a copy without one.
sources-old-office = This is an older kind of Office file, such as .doc or .ppt. Save it as .docx or .pptx.
sources-no-photos = No photo was found in this document.
sources-split-it = Save the pages that you doubt as a file of their own.
sources-too-many-pages = This document has more than { $limit } pages. { sources-split-it }
sources-too-many-photos = This document holds more than { $limit } large pictures. { sources-split-it }
sources-too-many-items = This document holds more than { $limit } pictures and other parts. { sources-split-it }
sources-too-many-pixels = The pictures in this document have more than { $limit } megapixels in all. { sources-split-it }
sources-too-many-bytes = This document unpacks to more than { $limit } GB. { sources-split-it }
sources-part-too-large = A part of this PDF unpacks to too much. Ask for the photo's own file.
