units-percent = { NUMBER($share, style: "percent") }
units-under-one-percent = under 1%
