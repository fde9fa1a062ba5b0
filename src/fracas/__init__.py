"""Builds legal heroes, plays their fights by the rules, and tells you the odds.

The names in `__all__`, here and in `contracts`, are the public interface. All else may change.
"""

import lazy_loader

__version__ = "0.1.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
