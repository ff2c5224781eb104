"""Words that are the same in the terminal, the report and an alarm."""

from gridvigil.core.findings import Finding


def printable(text: str) -> str:
    """A file's name may hold bytes of another encoding, and control characters."""
    decoded = text.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return "".join(char if char.isprintable() or char == "\u3000" else ascii(char)[1:-1] for char in decoded)


def finding_title(finding: Finding) -> str:
    words = " ".join(dict.fromkeys((finding.check, finding.label)))
    detail = (finding.defect or finding.reason or "").replace("_", " ")
    return f"{words} ({detail})" if detail else words


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
