marks-region = Region { $number }
marks-rests-on = Rests on: { $cues }.
marks-twins-legend = Regions of one colour, joined by a line, show the same thing.
marks-twins = Regions { $numbers } show the same thing. The pixels do not say which came first.
marks-same-as = { $count ->
    [one] Shows the same as region { $others }.
   *[other] Shows the same as regions { $others }.
}
marks-twin-either = { marks-same-as } The pixels do not say which came first.
marks-twin-copy = { marks-same-as } It also looks pasted in, so it is more likely the copy.
marks-twin-source = { marks-same-as } This one shows no other sign of editing.
