"""The untouched photos that every bundled weight and threshold is fitted on."""
