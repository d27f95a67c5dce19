### The command `splicecheck train`.

train-help = Runs the GKSWF paper's test on a folder of photos, then fits a model on all of them, which the app's Classifier page can load. Exit codes: 0 done, 2 nothing to train on or wrong usage, 3 an output could not be written.
train-help-folder = with authentic/ and spliced/, or Au/ and Tp/
train-help-out = the model file to write (.npz)
train-help-sweep = also test blocks of every size
train-help-extended = add 255 features to the paper's 12, as the bundled model does
train-help-block = in pixels; default: { $default }
train-help-k = the k-symbol; default: { $default }
train-help-reading = default: { $default }

train-reading = Reading
train-testing = Testing
train-skipped = Skipped { $path }: { $reason }
train-copy = It is a copy of { $path }.
train-counts = { $untouched } untouched and { $spliced } spliced photos, { $skipped } skipped.
train-wrote = Wrote the model to { $model } and the ROC plot to { $plot }.

train-splits = Mean of five 70/30 splits
train-tpr = TPR
train-tnr = TNR
train-accuracy = Accuracy
train-auc = AUC
train-descriptor = GKSWF, { $block } px blocks
train-format-alone = File format alone
train-table-alone = File format and JPEG table alone
train-leak = In this set, the way a file was saved gives its label away. The model may have learned that and not splicing, so the app will name no side and quote no rate for it. Save both classes alike, and train again.

train-unreadable-folder = The folder { $folder } cannot be read ({ $cause }).
train-no-classes = { $folder } must hold the folders authentic/ and spliced/, or, as CASIA does, Au/ with Tp/ or Sp/.
train-too-few = Found { $untouched } untouched and { $spliced } spliced photos. Training needs at least { $fewest } of each.
train-plot-not-replaced = The ROC plot would replace { $path }, which is no earlier plot. Give --out another file name.
train-not-replaced = { $path } exists and is not a model that can be replaced. Give --out another file name.
