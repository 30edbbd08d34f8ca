"""From a file to grids of cells: one for a CSV or TSV file, one for each xlsx sheet."""

import io
from pathlib import Path
from typing import BinaryIO

from helpers.report.delimited import TextGrid
from helpers.report.workbook import SheetGrid, open_sheets, unpacked_size
from helpers.words import quote

MAX_BYTES = 1_000_000_000  # of a text file, or of a workbook once unpacked
TOP = 200  # rows that are looked at to find the separator, the header and the decimal mark

Grid = TextGrid | SheetGrid


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"The file holds {size / 1e6:,.0f} MB, and the limit is {MAX_BYTES / 1e6:,.0f} MB. "
            "Save only the columns to be judged, or a random sample of the rows."
        )


def open_file(path: Path) -> BinaryIO:
    """A file that is within the limit on size, opened to be read more than once."""
    if not path.exists() or path.is_dir():
        raise ValueError(f"There is no file {quote(path)}.")
    _check_size(path.stat().st_size)
    return path.open("rb") if path.is_file() else io.BytesIO(path.read_bytes())  # a pipe


def open_grids(file: BinaryIO, encoding: str | None = None) -> list[Grid]:
    """The grids in a file, whose format is told from its content and not its name."""
    _check_size(file.seek(0, io.SEEK_END))
    file.seek(0)
    start = file.read(4096)
    if not start.strip() and not file.read().strip():
        raise ValueError("The file is empty.")
    if start.startswith(b"\x1f\x8b"):
        raise ValueError("This is not a text file but a gzip archive. Unpack it first.")
    if not start.startswith(b"PK\x03\x04"):
        return [TextGrid(file, encoding, TOP)]
    data = start + file.read()
    _check_size(unpacked_size(data))
    return [*open_sheets(data, TOP)]
