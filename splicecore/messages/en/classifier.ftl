### The GKSWF classifier, on its page and in the report's appendix.

## Where its tests allow no side to be named

classifier-headline-chance = A lesson, not an opinion: in its tests, this classifier did no better than a coin toss.
classifier-headline-untested = A lesson, not an opinion: this model was tested on too few photos.
classifier-headline-unfamiliar = No second opinion: this photo is unlike those that the classifier learned from.
classifier-headline-leaky = No second opinion: this model may have learned how files were saved, and not splicing.
classifier-lesson = The method boils the whole photo's texture down to one number, which is no probability: here, { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Its paper takes such a number for a verdict. Never accuse anyone, or clear a photo, on it.

## Where they do

classifier-spliced = Spliced
classifier-not_spliced = Not spliced
classifier-leans-spliced = { $slightly ->
    [yes] A weak second opinion: it leans slightly towards “spliced”.
   *[no] A weak second opinion: it leans towards “spliced”.
}
classifier-leans-not_spliced = { $slightly ->
    [yes] A weak second opinion: it leans slightly towards “not spliced”.
   *[no] A weak second opinion: it leans towards “not spliced”.
}
classifier-caveat = It judges the texture of the whole photo, and cannot show where an edit is. Never accuse anyone, or clear a photo, on this opinion.

## How often it was right

classifier-record = { $tests ->
    [own] On this model’s own test photos, half of them fakes, such a result was right about { $tenths } in 10 times.
    [any] On copies of all kinds, half of them fakes, such a result was right about { $tenths } in 10 times.
   *[band] On copies like this one, half of them fakes, such a result was right about { $tenths } in 10 times.
}
classifier-record-measured = { $side ->
    [spliced] { classifier-record } Where fakes are rarer, it is wrong more often.
   *[not_spliced] { classifier-record }
}
classifier-record-chance = { classifier-record } A coin toss could do as well.
classifier-record-untested = Too few test photos had such a result to say how often it is right.
classifier-record-unfamiliar = Its number means nothing here.
classifier-record-leaky = In its training set, the way a file was saved gives its label away, so its tests say nothing of how often it is right. Save both classes alike, and train again.
classifier-record-unvetted = This model is from an earlier release, which did not record whether the way its photos were saved gave their labels away. Train it again to learn how often it is right.

## Beside the main check

classifier-no-stand-in = The classifier is too weak to stand in for the main check.
classifier-adds-nothing = The classifier adds nothing here. Go by the main check.
classifier-beside-signs_of_editing = { $side ->
    [spliced] The two point the same way, but the classifier is too weak to confirm anything.
   *[not_spliced] The two disagree. The classifier averages over the whole photo, where one edited part hardly shows. Go by the main check.
}
classifier-beside-nothing_found = { $side ->
    [spliced] The two disagree. The classifier sees only the overall texture, which the subject and the compression change far more than an edit does. Go by the main check.
   *[not_spliced] The two point the same way, but that does not clear the photo: both miss many edits.
}

## Details

classifier-margin = The SVM’s margin is { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }; above 0 is the spliced side. Among pictures like its training set, that is a probability of a splice of { $probability }.
classifier-test-own = In this model’s cross-validation, a margin of this sign was right for { $right }.
classifier-test-any = In our test on copies of all kinds, a margin of this sign was right for { $right }. { classifier-test-photos }
classifier-test-band = In our test on { $copies }, a margin of this sign was right for { $right }. { classifier-test-photos }
classifier-test-photos = The fakes were made by people and posted on the web, and each source gave as many untouched photos as fakes.

## Charts

classifier-untouched = Untouched
classifier-this-photo = This photo
classifier-coin-toss = A coin toss
classifier-curve = { $name } ({ NUMBER($auc, minimumFractionDigits: 2, maximumFractionDigits: 2) })
classifier-flagged = Untouched photos flagged
classifier-found = Splices found
# $channel is Y, Cb or Cr.
classifier-feature-mean = { $channel } mean
classifier-feature-variance = { $channel } variance
classifier-feature-skewness = { $channel } skewness
classifier-feature-kurtosis = { $channel } kurtosis

## Errors

classifier-photo-too-small = This photo is too small for the classifier, which compares blocks of { $block }×{ $block } pixels. Look for a larger copy.
classifier-make-anew = Make a new one with `splicecheck train`.
classifier-model-damaged = This model file is damaged. { classifier-make-anew }
classifier-model-foreign = This file is not a SpliceCheck classifier model. { classifier-make-anew }
classifier-model-too-large = This model is too large: the limit is { $megabytes } MB, unpacked. Train it on fewer photos.
classifier-model-too-new = This model has format version { $version }, and this SpliceCheck reads versions up to { $newest }. Update SpliceCheck.

## The page

classifier-title = Classify the whole photo
classifier-lead = See how a published method measures a photo's texture, and what that is worth.
classifier-measuring = Measuring the texture
classifier-own-in-use = This comes from your own model: { $name }
classifier-gauge = Gauge: the needle is on the side “{ $side }”

classifier-textures = What the classifier measures
classifier-textures-note = The texture of each square of { $block }×{ $block } pixels: the busiest ones are white. These are not maps of suspicion. Each is boiled down to four numbers, which make the paper's twelve features.
classifier-texture = Texture map: { $channel }
classifier-channel-Y = Brightness
classifier-channel-Cb = Blue–yellow
classifier-channel-Cr = Red–green

classifier-details = Details
classifier-method = The method is a support vector machine (SVM) on 12 features of the generalised k-symbol Whittaker function (GKSWF), in brightness (Y), blue–yellow (Cb) and red–green (Cr). Its number is the SVM's margin.
classifier-extended = This model adds { $count } features to the paper's 12: on finer and coarser detail, on how neighbouring squares differ, and on the sharpest edges.
classifier-scatter = This photo among the training photos
classifier-scatter-note = Two of the twelve features. Where the two kinds mix, texture cannot tell them apart.
classifier-axis-across = Across
classifier-axis-up = Up
classifier-roc = Finds against false alarms (ROC)
classifier-roc-note = The nearer a curve comes to the top left corner, the better. In brackets is the area under it (AUC): 1 is perfect. The model did not learn from these photos.
# Other sets of photos keep their published names.
classifier-set = { $name ->
    [own] Its own photos, held out
    [Contest] Contest
    [Viral] Viral
   *[other] { $name }
}
classifier-features = The 12 features
classifier-column-feature = Feature
classifier-column-value = Value
classifier-download = Download the features (CSV)

classifier-own = Use a model of your own
classifier-own-advice = `splicecheck train FOLDER --out MODEL.npz` fits a model on your own photos. It applies to this page only, and only in your tab.
classifier-own-file = The model file (.npz)
classifier-own-drop = Go back to the bundled model
