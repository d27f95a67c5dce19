"""Finds regions that were copied within one photo.

It needs no trace of the camera, so it also works on copies that are too poor for the cues. Each
place where a clone shows is a twin.

- `reductions` makes a coarse and a fine copy of the photo, of bounded size.
- `keypoint_guesses` matches RootSIFT keypoints with each other and with their mirror images.
- `shift_guesses` correlates the texture with itself, which finds smooth areas.
- `pairs` makes the move of each of the ten best guesses exact, and outlines what matches.
- `traits` describes each pair, and `scorer` turns that into log odds.
"""
