## Notes

widgets-text-claim = The claim
widgets-text-claim-hint = What the photo is said to show, and who says so
widgets-text-source = The source's address
widgets-text-source-hint = Where you found it. It is never opened.
widgets-text-notes = Your notes
widgets-text-notes-hint = Whom you asked, and what else you checked
widgets-earlier-notes = { $count ->
    [one] Your notes on an earlier photo are kept
   *[other] Your notes on { $count } earlier photos are kept
}
widgets-earlier-notes-on = Open { $name } again to go on with these, or copy them.
widgets-earlier-notes-discard = Discard the earlier notes
