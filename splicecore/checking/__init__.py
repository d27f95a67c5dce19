"""The check: cues, their fusion, and the verdict.

The camera trace maps 458 statistics of a window to 32 numbers: Splicebuster's 50 bins on seven
planes of luma and colour, the roughness at each place of the colour filter and of the JPEG grid,
the DCT spectrum and the brightness. Splicebuster's own feature moves with the scene as much as with
the camera, so a network learns the scene away. The cue's map is each window's distance from the
photo's robust centre. A vivid colour that pins one channel loses its grain, and would look like
another camera, so such cells are left out.

The JPEG history tests every earlier step of 28 low frequencies against a smooth curve, by Poisson
regression. If one of libjpeg's tables explains the result, it gives the higher frequencies too.
Each block then gets a likelihood ratio for having been through that save. The cue is silent unless
some area lacks it. A lossless copy of a JPEG is judged as that JPEG, on its grid if it was cropped
or mirrored. A fine later save on another grid, or in another format, counts as noise.

The scene cue gives each place the odds that it was pasted, and that an outline crosses it. Such a
network is apt to learn "an unusual thing". So training pastes things into like scenes with their
tone matched, and shows the same things untouched in their own photos. `montage` adds how
much the whole picture looks like one.

In the fusion, one U-Net proposes a region, a second sees whether each block resembles its inside or
its outside, and a last stage weighs it as a whole. Two such networks are trained apart, one is
shown the photo upside down, and the two are averaged. A guided filter then snaps the map to the
photo's edges. `weighing` says how far the scene cue is trusted alone, and when it looks again.

The limit is the raw evidence that untouched photos seldom pass. The score is the highest smoothed
log odds less the limit, and only regions that reach it are outlined. A finding is all that `check`
says of pasted and cloned regions, and its verdict is that in one word.
"""
