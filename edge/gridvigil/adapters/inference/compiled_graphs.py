"""Where compiled graphs wait for the next command. Compiling them is most of a short run."""

import logging
import shutil
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_KEPT_FOR_EACH_TASK = 3
log = logging.getLogger(__name__)


def compiled_folder(task: str, bundle_id: str) -> Path | None:
    """A folder for this bundle alone. Those least lately used go. None where nothing can be written."""
    folder = user_cache_path("gridvigil") / task / f"{bundle_id}-{version('openvino')}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.touch()
        by_use = sorted(folder.parent.iterdir(), key=lambda each: (each == folder, each.stat().st_mtime))
    except OSError as error:
        log.info("compiled graphs are not kept: %s", error)
        return None
    for unused in by_use[:-_KEPT_FOR_EACH_TASK]:
        shutil.rmtree(unused, ignore_errors=True)
    return folder
