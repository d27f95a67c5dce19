### "Would a splice show in this photo?"

planting-would-show = A pasted part of these sizes would probably show here.
planting-might-show = A pasted part might show here or might not, so “nothing found” says little.
planting-would-not-show = A pasted part would probably not show here, so “nothing found” says almost nothing.
planting-cannot-assess = The check cannot assess this file, so no pasted part would show in it. Find a better copy.

planting-running = Planting test patches
planting-count = The check found { $found } of { $total } patches that we planted in copies of this photo.
planting-picture = The places of the test patches
planting-caption = Where the test patches went, one at a time. These boxes are not findings.
planting-patch = Patch
planting-size = Size
planting-result = Result
planting-found = Found
planting-missed = Missed
planting-method = Each patch blends in detail from another photo. The whole copy then goes through every save that this file shows, and gets the same check. A skilled forger can do better than these patches, and shrinking a photo afterwards hides more.
