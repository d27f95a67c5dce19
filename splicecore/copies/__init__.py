"""Copies of one picture: what changed between two, and which of many belong together.

- `placing` aligns two copies by RootSIFT keypoints, plain and mirrored, and affine RANSAC. Tracked
  patches confirm the match, or show a second shot.
- `framing` counts a match only if the photos themselves bear it out, and not just a page or a logo.
- `tone` equalises the two, and `changes` marks differences of detail, shade and colour, against the
  local contrast and the pair's own noise.
- `index` names a few earlier files that may be copies, which `grouping` confirms. Identical files
  are linked however far apart they lie.
- `ranking` prefers, among copies of one size, the one whose worst save was the finest. Between
  sizes it prefers the most fine detail, which enlarging does not add to. A screenshot counts as the
  photo in it, at about a third of its detail.

The thresholds were set on other photos than the benchmark's: Open Images' doors and cars, and
DreamBooth's for second shots.
"""
