"""A TOML text cut at its table headers, so that one table can change while every other byte stays.

tomlkit keeps comments, but gathers the tables of an array that stand apart. So it gets one table at a time.
"""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

import tomlkit

_TOKENS = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|\#[^\n]*|[][{}\n]''', re.DOTALL
)


@dataclass(eq=False)
class TableText:
    path: tuple[str, ...]
    """Like ("cameras", "switches"). The keys above the first header have none."""
    lead: str
    """The comments and blank lines that, to a reader, introduce it."""
    header: str
    body: str

    def __str__(self) -> str:
        return self.lead + self.header + self.body

    @contextmanager
    def edited(self, newline: str) -> Iterator[tomlkit.TOMLDocument]:
        before = self.body.replace("\r\n", "\n")
        keys = tomlkit.parse(before)
        yield keys
        if (after := tomlkit.dumps(keys)) != before:
            self.body = after.replace("\n", newline)


def split_tables(text: str) -> list[TableText]:
    """`text` is valid TOML that ends with a line end."""
    lines = list(_statements(text))
    headers = [number for number, line in enumerate(lines) if line.lstrip().startswith("[")]
    tables, lead = [], ""
    for start, end in pairwise([-1, *headers, len(lines)]):
        header, body = lines[start] if start >= 0 else "", lines[start + 1 : end]
        own = len(body) if end == len(lines) else _own_lines(body)
        tables.append(TableText(_path(header), lead, header, "".join(body[:own])))
        lead = "".join(body[own:])
    return tables


def _statements(text: str) -> Iterator[str]:
    """Lines, but with a value that spans several as one."""
    start = depth = 0
    for token in _TOKENS.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] == "\n" and not depth:
            yield text[start : token.end()]
            start = token.end()


def _own_lines(body: list[str]) -> int:
    """Comments under the last key are the table's, unless they run on into the next header."""
    keys_end = max((n for n, line in enumerate(body, 1) if line.strip()[:1] not in ("", "#")), default=0)
    return next((n for n in range(keys_end, len(body)) if not body[n].strip()), keys_end)


def _path(header: str) -> tuple[str, ...]:
    names, table = [], tomllib.loads(header)
    while table:
        ((name, inner),) = table.items()
        names.append(name)
        table = inner[0] if isinstance(inner, list) else inner
    return tuple(names)
