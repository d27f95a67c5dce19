units-percent = { NUMBER($share, style: "percent") }
units-under-one-percent = أقل من 1%
