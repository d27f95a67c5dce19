triage-title = Triage many photos
triage-purpose = Check a batch at once, and see which to look at first.
triage-drop = Drop in photos, or a ZIP of photos
triage-limits = Up to { $files } files and { $held } MB in all. A file or ZIP may have { $each } MB, and a ZIP may unpack to { $unpacked } GB. They stay in memory and are not saved.
triage-full-bytes = This was not added, for the list takes at most { $megabytes } MB. { triage-full-advice }
triage-full-files = This was not added, for the list takes at most { $count } files. { triage-full-advice }
triage-full-advice = Download the table and clear the list, or use the command line on the folder.
triage-clear = Clear the list
triage-cleared = The list is cleared. You can have it back until you add new files or erase it.
triage-undo = Undo
triage-erase = Erase it now

triage-checking = Checking the next photo
triage-checking-progress = Checked { $done } of { $total }
triage-comparing = Comparing the next copy
triage-comparing-progress = Compared { $done } of { $total } copies
triage-reading = Reading the file

triage-order = Order of the list
triage-order-suspicion = Most suspect first
triage-order-name = By name
triage-order-folder = By folder
triage-order-unchecked = Not checked first
triage-filter = Show only
triage-hide-done = Hide what is done
triage-none-shown = No file is left to show. Change the filter to see the others.
triage-download = { $is_filtered ->
    [yes] Download the table of all { $count } (CSV)
   *[no] Download the table (CSV)
}
triage-caveat = A sign is a lead, not proof, and no answer clears a photo. The arrow keys move through the list, Enter opens a photo, and D ticks it off.
triage-tally = { $answer }: **{ $count }**
triage-tally-differing = Copies that differ from the best copy of their picture: **{ $count }**
triage-some-unchecked = Not every file could be checked. Each of those has a row that says why.
triage-unlisted = Further files that were not added, and have no row: { $count }

## The table

triage-done = Done
triage-unchecked = Not checked
triage-waiting = Not checked yet: this table was downloaded while the list was still being worked through.
triage-refused = { $cause }
triage-failed = SpliceCheck failed on this file. Please report this: { $error }
triage-garbled-name = The ZIP does not state how this name is encoded, so it may be garbled.
triage-own-notes = Your notes: { $notes }
triage-best-copy = Picture { $picture }: the best of { $count } copies by detail and compression. It need not be the original.
triage-lesser-copy = Picture { $picture }. { $compared }
triage-not-compared = Not yet compared.
triage-not-comparable = It could not be compared with the best copy: { $cause }
