"""Runs a script with this tool's entries in the catalog.

Usage: jaxcompat run with_entries.py SCRIPT [ARGS]...
"""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[2]))
    from tools.old_suites import entries

    entries.add_to_catalog()
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
