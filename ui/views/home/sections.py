"""The titles of Home's folds that the answer leads to."""

SEARCH = "Search for an earlier copy"
REPORT = "Report for your editor"
CROPPING = "Correct the crop"
