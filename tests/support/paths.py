"""Where the checkout and the real data lie. The data is not part of the project, so it may be absent."""

import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"
FORMATS = SHARED / "formats"
FAULTS = SHARED / "faults"

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason=f"the real pictures are not at {DATA}")
needs_formats = pytest.mark.skipif(not FORMATS.is_dir(), reason=f"the real samples are not at {FORMATS}")
needs_faults = pytest.mark.skipif(not FAULTS.is_dir(), reason=f"the faulty inputs are not at {FAULTS}")


def support_program(module):
    """The command that runs one of this package's modules as a program, from any folder."""
    script = f"sys.path.insert(0, {str(ROOT / 'tests')!r}); runpy.run_module({module!r}, run_name='__main__')"
    return [sys.executable, "-c", f"import runpy, sys; {script}"]
