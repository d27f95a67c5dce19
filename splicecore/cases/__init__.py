"""One answer for a picture, and what the user adds to it.

Evidence is one thing that a detector found, and a sign is evidence that counts towards the answer.
A case is all that the software knows of a picture, and its answer is that in one word. Additions
are what the user adds to it, among them a conclusion of their own.
"""
