import pickle
import re

import numpy as np
import pytest

from splicecore import PhotoError
from splicecore.messages import PSEUDO, Message, percent, say, speaking
from splicecore.messages.catalogues import MessageError


@pytest.mark.parametrize(
    ("share", "words"), [(0, "0%"), (0.004, "under 1%"), (np.float32(0.126), "13%"), (1, "100%")]
)
def test_a_share_is_never_rounded_to_none(share, words):
    assert str(percent(share)) == words


def test_a_message_is_worded_in_the_language_of_whoever_reads_it():
    error = pickle.loads(pickle.dumps(PhotoError(percent(0.001))))
    with speaking(PSEUDO):
        assert not re.search("[a-z]", str(error))
    assert str(error) == "under 1%"
    assert error.message == Message("units-under-one-percent")


def test_a_missing_key_or_placeholder_is_an_error_and_never_a_blank():
    with pytest.raises(MessageError, match="lack"):
        say("units-none")
    with pytest.raises(MessageError, match="share"):
        say("units-percent")
