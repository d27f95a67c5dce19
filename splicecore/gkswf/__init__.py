"""The GKSWF classifier: texture features of a whole photo, and an SVM on them.

It follows "Image Splicing Detection Using Generalized Whittaker Function Descriptor". Each of Y, Cb
and Cr is cut into blocks of 8×8 pixels, and T, the paper's Equation 5 with both its parameters at
0.5, is applied to the probability of each level in a block. The mean, variance, skewness and
kurtosis of the blocks' values give 12 features.

Where the paper is silent, or is departed from:

- YCbCr has JPEG's full range. The studio range would merge levels, and give other probabilities.
- Blocks start at the top left of the upright photo, so in a turned JPEG they can lie off the file's
  grid. Partial blocks are dropped.
- A block's value is the sum of T over its distinct levels. The paper mentions a wavelet step
  without listing it: the reading "wavelet" takes the same sum on each block's Haar details.
- The features' long tails are drawn in, and they are standardised and whitened, before the SVM gets
  them. `Call.features` holds the paper's 12, untransformed.
- k is 2, which did best of 1 to 3. The kernel is Gaussian, its settings are chosen on unseen
  scenes, and both classes weigh the same.
- The bundled model adds the features of `extension`. All are brought down to 12 directions:
  Fisher's, which best parts the classes, and the 11 main axes.
- It learns from scripted splices of freely licensed photos, not from CASIA v2.
- Logistic regression on held-out photos turns the margin into a probability. `Call.label` names a
  side only from 64%, and from enough more that at most 4% of the other class would get it.
- A photo gets no opinion if it is farther from every training photo than 97% of held-out ones are,
  has under half the pixels of the smallest, or is nearly blank.
"""

from splicecore.gkswf.call import Call, classify

__all__ = ["Call", "classify"]
