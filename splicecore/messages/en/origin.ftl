### What a file declares of its own making.

origin-headline-generated = This file says that it was made by AI.
origin-headline-ai_edited = This file says that it was edited with AI.
origin-headline-composite = This file says that it is a composite of several pictures.
origin-headline-computer_made = This file says that it was made on a computer, not with a camera.
origin-headline-screen_capture = This file says that it is a screen capture.

origin-signature-trusted = The statement is signed, and the signer is on the C2PA trust list.
origin-signature-valid = The statement is signed and intact, but the signer's name could not be confirmed.
origin-signature-expired = The statement is signed and intact, but the signer's certificate has expired.
origin-signature-unverifiable = The statement was signed, but its Content Credentials could not be verified, so it counts as unsigned.
origin-signature-broken = The statement was signed, but its Content Credentials are broken, so it counts as unsigned.
origin-signature-absent = The statement is not signed: it stands in metadata that anyone can write.

origin-no-label = No AI label was found in this file.
origin-no-label-read = No AI label was found in this file, but some of its metadata could not be read.

origin-particular-tool = Tool:
origin-particular-model = Model:
origin-particular-parts = Placed in it:
origin-particular-signer = Signed by:
origin-summary-tool = Tool: { $tool }.
origin-summary-signer = Signed by: { $signer }.

# Two whole sentences, one after the other.
origin-in-turn = { $before } { $after }
