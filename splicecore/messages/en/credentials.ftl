### Content Credentials, and the history in them.

credentials-remark = Content Credentials. { $status }
credentials-status-absent = Absent. Most photos have none, and most websites remove them.
credentials-status-trusted = Trusted: the file is unchanged since it was signed, and the signer is on the C2PA trust list. That says nothing of the scene or of what happened before.
credentials-status-valid = Valid: the file is unchanged since it was signed, but the signer's name could not be confirmed. That says nothing of the scene or of what happened before.
credentials-status-expired = Expired: the file is unchanged since it was signed, but the signer's certificate is out of date, and no time stamp shows that it was in date at the signing.
credentials-status-unverifiable = Unverifiable: they could not be checked, so they cannot vouch for this file. That is no sign of a change.
credentials-status-broken = Broken: they cannot vouch for this file.
credentials-status-remote = Not in the file. It points to credentials on the web, which were not fetched.
credentials-broken-ingredient = It was made from a file whose own credentials are broken.
credentials-of-ingredient = { $status ->
    [absent] None, so nothing is known of where it came from.
    [expired] Intact, but the signer's certificate is out of date.
    [unverifiable] Unverifiable.
    [broken] Broken.
   *[intact] Intact when it was used.
}

## $code is a validation code of the C2PA's specification.

credentials-fault-file_changed = The file was changed after it was signed.
credentials-fault-signature = The signature does not match.
credentials-fault-contents = Their contents were changed or are incomplete.
credentials-fault-revoked = The signer's certificate was revoked.
credentials-fault-ingredient = The credentials of an earlier version or an ingredient do not hold ({ $code }).
credentials-fault-unreadable = They are damaged and cannot be read.
credentials-fault-certificate = The signer's certificate is not valid for Content Credentials.
credentials-fault-exclusion = Their signature leaves out more of the file than the C2PA library allows.
credentials-fault-unsupported = They are in a form that the C2PA library does not read.
credentials-fault-other = The C2PA library rejects them ({ $code }).

## Their rows in File facts

credentials-row-status = Content Credentials
credentials-row-signer = Signed by
credentials-row-check = Signer checked
credentials-row-stamp = Signed on
credentials-row-tool = Signed with
credentials-row-lists = Trust lists
credentials-not-stated = Not stated
credentials-check-trusted = Yes: the certificate leads to one on the trust list.
credentials-check-in-part = In part: the certificate leads to one on the trust list, but it has expired, and only an unverified time stamp shows that it was in date at the signing.
credentials-check-unlisted = No: the signer is not on the trust list, and anyone can claim a name.
credentials-check-none = No: the name is as the credentials state it.
credentials-stamp = { $stamp ->
    [verified] { $time }, by a time stamp from an authority on the trust list
    [unverified] { $time }, by a time stamp whose authority could not be verified
    [invalid] It has a time stamp that cannot be verified
   *[none] No time stamp
}
credentials-unknown-date = An unknown date
credentials-lists = { $bundled ->
   *[yes] The C2PA's official lists (CC BY 4.0), of { $day }. Revocation was not looked up.
    [no] This server's own, of { $day }. Revocation was not looked up.
}

## The history

credentials-history = History in the Content Credentials
credentials-this-file = This file
credentials-untitled = Untitled
credentials-ingredient = An ingredient
credentials-thumbnail = The thumbnail of number { $number }
credentials-steps-left-out = Only the first { $shown } of { $count } files are shown.
credentials-row-role = Role
credentials-row-standing = Its credentials
credentials-row-step_tool = Tool
credentials-row-actions = Actions
credentials-row-step_signer = Signer's stated name
credentials-row-time = Stated time
credentials-role = { $relationship ->
    [parentOf] Opened to make number { $number }
    [componentOf] Placed in number { $number }
    [inputTo] An input to number { $number }
   *[other] Used in number { $number }
}
credentials-no-actions = None recorded
credentials-more-actions = and { $count } more
credentials-action-with-notes = { $action } ({ $notes })

# $name is the action's name in the specification, less "c2pa.".
credentials-action = { $name ->
    [addedText] Added text
    [adjustedColor] Colour or exposure adjusted
    [color_adjustments] Colour or exposure adjusted
    [converted] Converted
    [created] Created
    [cropped] Cropped
    [deleted] Part of it deleted
    [drawing] Drawn or painted on
    [edited] Edited
    [enhanced] Enhanced
    [filtered] Filtered
    [opened] Opened
    [orientation] Turned or flipped
    [placed] Another picture placed in it
    [published] Published
    [redacted] Redacted
    [removed] A placed picture removed
    [repackaged] Repackaged
    [resized] Resized
    [transcoded] Transcoded
    [unknown] Changed in a way that was not recorded
    [watermarked] Watermarked
   *[other] { $name }
}

# $name is one of the IPTC's digital source types.
credentials-source = { $name ->
    [trainedAlgorithmicMedia] generative AI
    [compositeWithTrainedAlgorithmicMedia] in part by generative AI
    [compositedWithTrainedAlgorithmicMedia] in part by generative AI
    [compositeSynthetic] in part by generative AI
    [digitalCapture] camera capture
    [computationalCapture] camera capture, merged from several frames
    [compositeCapture] composite of several captures
    [composite] composite
    [algorithmicallyEnhanced] algorithmically enhanced
    [algorithmicMedia] made by an algorithm
    [digitalCreation] made on a computer
    [humanEdits] edited by a person
    [screenCapture] screen capture
   *[other] { $name }
}
