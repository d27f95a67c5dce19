### The user's own conclusion. These are the journalist's words, not the software's.

conclusion-outcome-edited = The picture was edited.
conclusion-outcome-ai = The picture was made or changed with AI.
conclusion-outcome-miscaptioned = The picture does not show what is claimed.
conclusion-outcome-supported = Our checks support what is claimed.
conclusion-outcome-unresolved = We could not settle it.
conclusion-by = Conclusion by { $name }, { DATETIME($date, dateStyle: "long") }
conclusion-unsigned = The journalist's conclusion (unsigned)
conclusion-none = The journalist has not stated a conclusion.
conclusion-software = What the software found
conclusion-own-mark = Own mark { $letter }
conclusion-struck = { $number }: dismissed
conclusion-dismissed-region = Dismissed: region { $number } ({ $title })
conclusion-dismissed-sign = Dismissed: { $title }
conclusion-dismissed-earlier = Dismissed: a mark that an earlier check had made
conclusion-dismissed-count = { $count ->
    [one] The journalist dismissed one of the software's marks.
   *[other] The journalist dismissed { $count } of the software's marks.
}
conclusion-marks = Marks that were dismissed or added
conclusion-mark = Mark
conclusion-reason = Reason

## The form

conclusion-choose = What do you conclude?
conclusion-outcome-open = Not decided yet
conclusion-regions = { $count ->
    [one] Region { $numbers } ({ $title })
   *[other] Regions { $numbers } ({ $title })
}
conclusion-why-dismiss = Reason to dismiss: { $mark }
conclusion-why-dismiss-hint = For example: a sticker on the window
conclusion-dismiss = Dismiss
conclusion-needs-reason = Give a reason first. It stays in the record.
conclusion-take-back = Take back
conclusion-add-mark = Add a mark of your own
conclusion-remark = What do you see there?
conclusion-add = Add this mark
conclusion-place = Click the place on the picture, or move the mark with the arrow keys.
conclusion-new-mark = New mark
conclusion-width = Width
conclusion-height = Height
conclusion-name = Your name
conclusion-sign = Sign
conclusion-needs-conclusion = Choose or write a conclusion, and give your name.
conclusion-signature-stale = The conclusion, the claim or a mark has changed since it was signed. Sign it again.
conclusion-save = Save the case for a colleague
conclusion-save-why = A saved case holds your notes and the files as they came, with their location and names. To open one, drop it in like a photo.
