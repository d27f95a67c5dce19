units-percent = { NUMBER($share, style: "percent") }
units-under-one-percent = unter 1 %
