"""The pictures in a file: a photo, the shots of a video, or the photos in a document.

`opening.open_source` is the way in. Everything happens in memory, and nothing that a file names is
opened. The libraries for videos and PDFs load only when such a file arrives.
"""
