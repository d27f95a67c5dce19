units-percent = { NUMBER($share, style: "percent") }
units-under-one-percent = менш ніж 1%
