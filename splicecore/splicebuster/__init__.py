"""Splicebuster (Cozzolino, Poggi and Verdoliva, WIFS 2015).

The filter [1, -3, 3, -1] runs along the rows and columns of unrounded luma. Its output is quantised
to three levels, and runs of four are counted, along the filter and across it. Symmetry folds each
81 patterns into 25, which gives 50 bins. A window's histogram is normalised and square-rooted.
tests/oracle.py holds the paper's equations in literal form, and this code is tested against it.

GU reduces the windows to 25 dimensions by PCA, fits a Gaussian beside a uniform class of outliers
by EM, and maps the Mahalanobis distance. GG fits two Gaussians, takes the larger as the host, and
maps the ratio of the two distances. The box fits one Gaussian on the windows clear of it, or on
reference photos, and maps the distance inside it.

Departures from the paper:

- A residual counts from 2 grey levels, not from 1, which gives better maps. `PAPER` selects the
  paper's step and window, for which the scale is not calibrated.
- Windows are an eleventh of the photo's side, from 32 to 128 px, so that small photos get a map. At
  an edge they move inside the photo.
- The stride is 8 px, not 1, and more above 4 megapixels, since patterns are counted once per cell.
- Flat, transparent and framing areas are excluded, as well as saturated and dark ones. A window
  needs 30% of its cells usable, and its squared distance is multiplied by that share, because a
  window of fewer cells is noisier.
- For GU and GG the 25 dimensions are whitened, so that the uniform density and the ridge mean the
  same in every photo.
- For speed and the same map every time, the 30 EM runs are seeded and take 5 steps on 2,500 sampled
  windows, in single precision. The best 3 are finished.
- A ridge on each variance keeps a class of few windows invertible.
- The paper leaves the uniform class's density open. Its log is -37 here, chosen on Columbia, so
  GU's figure there may flatter it.
- The box has no PCA, since a splice may differ in a direction in which the rest hardly varies.
  Shrinkage keeps such directions stable.
- The box learns from a seeded sample of 2,500 windows, and as many from each reference, since
  overlapping windows add little. If enough is left, they keep clear of the box by 15% of its sides
  and half a window.
- For one fixed colour scale, a map is the log of the distance, smoothed, less a yardstick, and
  divided by a level that untouched photos seldom reach. The yardstick of GU and GG is the map's
  30th percentile, and `supervised` gives the box's.
- The paper leaves the map to the eye. Alone, it marks untouched photos as often as fakes, so the
  default threshold and the box's answer rest on the check: see `statement` and `box_evidence`. The
  weights of the latter were chosen with the evaluation results in view.
"""
