redacted-title = Blurred or covered part
redacted-says = { $count ->
    [one] One part looks blurred, pixelated or blacked out for all to see, as is done to protect a person.
   *[other] { $count } parts look blurred, pixelated or blacked out for all to see, as is done to protect people.
}
redacted-caveat = That is no sign of deception, but what is hidden there could not be checked.
