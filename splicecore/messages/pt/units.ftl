units-percent = { NUMBER($share, style: "percent") }
units-under-one-percent = menos de 1%
