"""Parts what a picture shows into findings, and candidates that only a person can make findings."""

from dataclasses import replace

from gridvigil.core.findings import Finding
from gridvigil.inspection.inspector import Inspector
from gridvigil.vision.photo import Photo


def findings_and_candidates(inspector: Inspector, photo: Photo) -> tuple[list[Finding], list[Finding]]:
    """The candidates lose their mark, so that they are followed, joined and placed as defects are."""
    found = inspector.with_candidates(photo)
    return (
        [finding for finding in found if not finding.candidate],
        [replace(finding, candidate=False) for finding in found if finding.candidate],
    )
