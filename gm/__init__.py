"""An offline, Italian-speaking game master for the card game Su una Scala da 1 a T-Rex."""

import os
import sys

__version__ = "0.1.0"

if sys.platform == "win32":
    # A new PC lacks the C++ runtime that onnxruntime needs. `msvc-runtime` puts it here, where Python does not look.
    os.add_dll_directory(sys.prefix)
