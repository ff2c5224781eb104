"""Moves what the database knows of a camera's files and defects to its new name."""

from collections.abc import Mapping

from gridvigil.adapters.storage.store import Records, Shelf, Store

_OF_FILES: tuple[Shelf, ...] = ("file", "photo")


def moved_records(store: Store, renames: Mapping[str, str]) -> Records:
    """The cameras' workers must have stopped."""
    records: Records = {}
    for shelf in _OF_FILES:
        for key, record in store.shelf(shelf).items():
            camera, _, rest = key.partition("/")
            if camera in renames:
                records[shelf, key], records[shelf, f"{renames[camera]}/{rest}"] = None, record
    for key, record in store.shelf("defect").items():
        if new := renames.get(old := record["camera"]):
            for track in record["defect"]["tracks"].values():
                if track["source"] == old:  # a stream's, and not a file's digest
                    track["source"] = new
            records["defect", key] = None
            records["defect", new + key.removeprefix(old)] = record | {"camera": new}
    return records
