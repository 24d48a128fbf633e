"""Build two word games step by step in Jupyter, then play them.

The public names are listed in __init__.pyi. Everything else may change between releases.
"""

import lazy_loader

# Each name's module is loaded on first use, so that the console games start without Jupyter.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
