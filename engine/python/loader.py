"""Installed as `ferrule.py` by ferrule-engine. It replaces itself with the engine's package.

Python prefers a package to a module of the same name. So where all of Ferrule is installed too, its
folder `ferrule/` is imported, and no file of ferrule-engine is read.
"""

import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

# The .pth file would not do alone: Python reads it only at start-up, and not on PYTHONPATH.
_folder = Path(__file__).with_name("_ferrule_engine")
_spec = PathFinder.find_spec("ferrule", [str(_folder)])
if _spec is None or _spec.loader is None:
    raise ImportError(f"{_folder} is missing: install ferrule-engine again")
sys.modules["ferrule"] = module_from_spec(_spec)
_spec.loader.exec_module(sys.modules["ferrule"])
