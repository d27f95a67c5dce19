"""Which of a file's own words may be passed on without being asked for.

Any free text can name a source or a place. So only the names of products are passed on: of a
camera, a program or a generator, and only if they have the form of one.
"""

import re

_PRODUCT = re.compile(r"[\w .,:()+&®™©·'-]{1,80}")
_TOOL_AND_VERSION = re.compile(r"(?<=\w)/(?=\d+\.\d)")  # as in c2pa-rs/0.32
_VERSION = re.compile(r"(?<![\d.+-])[1-9]?\d(\.\d+){1,3}(?![\d.])|\b\d+:\d+$")
_CONTACT = re.compile(
    r"""
    (\d[ .()-]{0,2}){7}  # a phone number
    | \b(www\.|tel\b|phone\b|e-?mail\b|box\ \d) | \(at\)
    | \b(street|st|road|rd|avenue|ave|lane|drive|square|boulevard|rue|calle|avenida|rua|via|ul)\b
    | (stra(ss|ß)e|str\.|weg|platz|straat|gatan)(?!\w) | \b(вул|ул)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_COORDINATES = re.compile(r"\d\.\d{3,}\D{1,4}\d+\.\d{3}")


def is_product_name(text: str) -> bool:
    """Whether `text` is short and plain, with no path, link, contact or position in it.

    Example:
        >>> is_product_name("HDR+ 1.0.345618096zd"), is_product_name("Ann +44 20 7946 0000")
        (True, False)
    """
    plain = _TOOL_AND_VERSION.sub(" ", text)
    if not _PRODUCT.fullmatch(plain) or _COORDINATES.search(plain):
        return False
    return not _CONTACT.search(_VERSION.sub("v", plain))
