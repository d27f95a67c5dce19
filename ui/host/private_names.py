"""Stops the app if Streamlit no longer has a private name that this folder relies on.

Patching a name that is gone would succeed and do nothing, and a failure in the clean-up would reach
only the log. Either would quietly break a promise about visitors' photos.
"""

import streamlit


class StreamlitChangedError(RuntimeError):
    """The installed Streamlit is not one that SpliceCheck can run on."""


def require(owner: object, *names: str) -> None:
    """Raise unless a module or class has these names, or gives them to its instances."""
    constructor = getattr(getattr(owner, "__init__", None), "__code__", None)
    for name in names:
        if not hasattr(owner, name) and not (constructor and name in constructor.co_names):
            raise StreamlitChangedError(
                f"{getattr(owner, '__name__', owner)} has no {name} under Streamlit "
                f"{streamlit.__version__}. Install the version in requirements.txt."
            )


def patch(owner: object, name: str, value: object) -> None:
    """Replace a name that must exist."""
    require(owner, name)
    setattr(owner, name, value)
