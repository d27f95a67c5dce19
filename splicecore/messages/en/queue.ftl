### Stepping through a Triage list. The last five are conclusions, in a word or two.

queue-place = **{ $at } of { $total }**
queue-previous = Previous
queue-next = Next
queue-done = Done
queue-edited = Edited
queue-ai = AI
queue-miscaptioned = Wrong caption
queue-supported = Supported
queue-unresolved = Unsettled
queue-signed = Signed. Change it under your conclusion.
