units-percent = { NUMBER($share, style: "percent") }
units-under-one-percent = moins de 1 %
