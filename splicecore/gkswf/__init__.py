"""The GKSWF classifier: texture features of a whole photo, and an SVM on them."""

from splicecore.gkswf.call import Call, classify

__all__ = ["Call", "classify"]
