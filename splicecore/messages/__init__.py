"""Every sentence that a user reads.

They lie in Fluent catalogues (https://projectfluent.org), as LANGUAGE/TOPIC.ftl, and each key
starts with its file's topic. With this in en/check.ftl:

    check-regions = { $count ->
        [one] One region stands out, over { $share } of the photo.
       *[other] { $count } regions stand out, over { $share } of the photo.
    }

a result or an error carries `Message("check-regions", count=2, share=percent(0.04))`, and whatever
shows it calls `str` on it. `say` does both at once. Word nothing at import or into a cache, key
nothing on the words, and build no sentence from pieces: another language orders them otherwise.
"""

from splicecore.messages.language import PSEUDO, current_language, speaking
from splicecore.messages.message import Message, Value, percent, say

__all__ = ["PSEUDO", "Message", "Value", "current_language", "percent", "say", "speaking"]
