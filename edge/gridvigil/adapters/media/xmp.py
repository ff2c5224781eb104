"""An XMP packet's values, whichever of RDF's forms the camera or a later tool wrote them in."""

import re
from collections.abc import Iterable

_MAX_PACKET_BYTES = 1 << 20
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_RDF_SYNTAX = frozenset({"xmpmeta", "xapmeta", "RDF", "Description", "Seq", "Bag", "Alt", "li"})


def read_xmp(packets: Iterable[bytes]) -> dict[str, str]:
    """By name, without the namespace: `GimbalYawDegree`, or in a structure `CameraOrientationNED/Yaw`."""
    values: dict[str, str] = {}
    for packet in filter(None, packets):
        from lxml import etree  # most cameras write no XMP

        # Cameras leave prefixes undeclared, pad with zeros, and copy stray bytes into text fields.
        parser = etree.XMLParser(recover=True, resolve_entities=False, encoding="utf-8")
        text = _NOT_XML.sub("", packet[:_MAX_PACKET_BYTES].decode(errors="replace"))
        try:
            root = etree.fromstring(text.encode(), parser)
        except etree.XMLSyntaxError:
            continue
        waiting = [] if root is None else [("", root)]
        while waiting:
            above, element = waiting.pop()
            if not isinstance(element.tag, str):  # a comment
                continue
            name = local_name(element.tag)
            path = above if name in _RDF_SYNTAX else f"{above}{name}/"[-200:]
            for attribute, value in element.items():
                values.setdefault(path + local_name(attribute), value.strip())
            if value := (element.text or "").strip():
                values.setdefault(path.removesuffix("/"), value)
            waiting += [(path, child) for child in reversed(element)]
    return values


def local_name(tag: str) -> str:
    """Without its namespace, or a prefix that was never declared."""
    return tag.rpartition("}")[2].rpartition(":")[2]
