"""Where the photos lie in a picture, and what was laid over them.

A panel is one photo within a picture, and an overlay is a logo or lettering laid over it. Only
redactions are found by a trained model. The rules, with the module that holds their figures:

- A page is one exact colour or a smooth backdrop, and ends against a photo in a sharp line along a
  row or a column (`page`). What is small next to the picture or its largest block is no panel.
- A gutter or a seam divides a block if it crosses all of it, with unrelated content on either side.
  A single seam off centre does not divide a camera's format or cut off a slim part, since a
  replaced sky looks the same (`cuts`).
- Panels that meet with no gutter are checked as one photo too. That result is told and is no sign,
  since the parts of an open collage differ just as those of a splice do (`joins`).
- A picture of many repeats of one tile is one photo (`tiles`).
- A thin border is cut off first, which in a lossless copy gives back the very pixels (`hairlines`).
- Lettering is three or more shapes on one baseline, in one ink and stroke width, near the top or
  bottom, on a strip, or with the scene passing behind them (`lettering`).
- Text is three or more long lines of writing on even paper, which hold most of the panel's detail
  or cover much of it (`documents`).

Regions, maps and shares always refer to the whole picture.
"""
