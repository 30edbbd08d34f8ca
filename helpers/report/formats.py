"""From a file's bytes to grids of cells: one for a CSV or TSV file, one for each xlsx sheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

import chardet
import numpy as np
import pandas as pd

from helpers.metrics.blocks import blocks
from helpers.report.cells import MARKS
from helpers.report.choices import ChoiceNeeded
from helpers.report.words import quote
from helpers.report.workbook import SheetGrid, open_sheets, unpacked_size

MAX_BYTES = 1_000_000_000  # of a text file, or of a workbook once unpacked
MAX_ROWS = 20_000_000
CELLS_AT_ONCE = 200_000  # more would outgrow the cache, and be slower to read
PARTS_TO_TELL = 25  # how many such parts are read between two reports of progress
TOP = 200  # rows that are looked at to find the separator, the header and the decimal mark
# Offered every encoding there is, a detector misreads short files that it gets right among these.
_SURE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS = [*_SURE, "cp1252", "gb18030"]

Progress = Callable[[str], None]


def check_size(size: int) -> None:
    """Refuse more than `MAX_BYTES`."""
    if size > MAX_BYTES:
        raise ValueError(
            f"The file holds {size / 1e6:,.0f} MB, and the limit is {MAX_BYTES / 1e6:,.0f} MB. "
            "Save only the columns to be judged, or a random sample of the rows."
        )


def usual_decimal(separator: str | None) -> str:
    """Semicolons are what a spreadsheet writes where the comma is the decimal mark."""
    return "comma" if separator == ";" else "point"


class TextGrid:
    """A CSV or TSV file. `guessed` is its encoding, if that is a guess which could be wrong."""

    name = ""

    def __init__(self, data: bytes, encoding: str | None) -> None:
        telling = 4096 if data.isascii() else len(data)  # the rest of plain ASCII adds nothing
        found = encoding or chardet.detect(
            data, max_bytes=telling, include_encodings=ENCODINGS, compat_names=False
        ).get("encoding")
        if found is None:
            raise ValueError("This is not a text file or an xlsx workbook. Save it as CSV or xlsx.")
        self.guessed = None if encoding or found in _SURE else found
        try:
            if found != "ascii" or encoding:
                data = data.decode(found).removeprefix("\ufeff").encode("utf-8")
        except (UnicodeError, LookupError):
            problem = f"The file cannot be read as {quote(found)} text. How was it saved?"
            raise ChoiceNeeded(problem, "encoding", ["utf-8", "cp1252", "gbk"]) from None
        self.data = data
        if b"\r" in self.data:  # pandas miscounts rows that end in a bare CR
            self.data = self.data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        raw = np.frombuffer(self.data, np.uint8)
        self.length = sum(
            int(np.count_nonzero(raw[i] == ord("\n"))) for i in blocks(len(raw), size=2**19)
        )
        if self.length > MAX_ROWS + TOP:
            raise ValueError(
                f"The file has {self.length:,} rows, and the limit is {MAX_ROWS:,}. Judge a random "
                "sample of them."
            )
        splits = {separator: self._top(separator) for separator in "\t;|,"}
        self.separator = max(splits, key=lambda separator: _even_rows(splits[separator]))
        self.top: list[list[Any]] = splits[self.separator]

    def _top(self, separator: str) -> list[list[str]]:
        lines = io.TextIOWrapper(io.BytesIO(self.data), encoding="utf-8")
        rows: list[list[str]] = []
        try:
            for row in islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), TOP):
                rows.append(row)
        except csv.Error:  # a huge cell; pandas will read it, or name its row
            pass
        return rows

    def rows_below(
        self, header: int, wanted: Sequence[int], decimal: str | None, progress: Progress
    ) -> pd.DataFrame:
        """Every row after row number `header`, blank ones too, with NaN for an empty cell."""
        width = len(self.top[header - 1])
        columns = max(map(len, self.top[header - 1 :]))
        step = max(1000, CELLS_AT_ONCE // columns)
        # pandas does not check the first row of a chunk for extra cells; a spare column shows them.
        columns += self.length > step
        parts: list[pd.DataFrame] = []
        done = 0
        try:
            for part in pd.read_csv(
                io.BytesIO(self.data),
                sep=self.separator,
                decimal=MARKS[decimal or usual_decimal(self.separator)],
                names=range(columns),
                skiprows=header,
                skip_blank_lines=False,
                skipinitialspace=True,
                keep_default_na=False,  # "NA" may be North America
                na_values=[""],
                low_memory=False,
                chunksize=step,
            ):
                if (extra := part.iloc[:, width:].notna().to_numpy().any(axis=1)).any():
                    raise _too_many_cells(header + 1 + done + int(extra.argmax()), width)
                parts.append(part.iloc[:, :width])
                done += len(part)
                if len(parts) % PARTS_TO_TELL == 0:
                    progress(f"Read {done:,} of about {self.length - header:,} rows")
        except (pd.errors.ParserError, OverflowError) as error:
            raise _broken_row(str(error), width) from None
        rows = pd.concat(parts or [pd.DataFrame(columns=range(width))], ignore_index=True)
        if header + done < self.length + (not self.data.endswith(b"\n")):
            self._refuse_swallowed_rows(rows, header)
        return rows

    def _refuse_swallowed_rows(self, rows: pd.DataFrame, header: int) -> None:
        """If every line is a whole row, a cell of several lines comes of a stray quotation mark."""
        lines = filter(bytes.strip, islice(io.BytesIO(self.data), header, None))
        if all(line.count(self.separator.encode()) == rows.shape[1] - 1 for line in lines):
            for row, cells in enumerate(rows.itertuples(index=False), start=header + 1):
                if any("\n" in str(cell) for cell in cells):
                    raise ValueError(
                        f"Row {row} opens a quotation mark that takes in the rows below it. Remove "
                        "the mark, or save the file with its text quoted."
                    )


def _even_rows(rows: Sequence[Sequence[str]]) -> int:
    """How many rows share one width. The right separator splits the header like the data."""
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _too_many_cells(row: int, width: int) -> ValueError:
    return ValueError(
        f"Row {row} has more cells than the header's {width}. Give every column a name, and put "
        "quotation marks round any cell that holds the separator, such as a decimal comma."
    )


def _broken_row(complaint: str, width: int) -> ValueError:
    if found := re.search(r"fields in line (\d+)", complaint):
        return _too_many_cells(int(found[1]), width)
    if found := re.search(r"inside string starting at row (\d+)", complaint):
        return ValueError(f"Row {int(found[1]) + 1} opens a quotation mark that is never closed.")
    return ValueError(f"The file cannot be read as a table: {complaint.strip()}")


Grid = TextGrid | SheetGrid


def open_grids(data: bytes, encoding: str | None = None) -> list[Grid]:
    """The grids in a file, whose format is told from its content and not its name."""
    check_size(len(data))
    if not data or data.isspace():
        raise ValueError("The file is empty.")
    if not data.startswith(b"PK\x03\x04"):
        return [TextGrid(data, encoding)]
    check_size(unpacked_size(data))
    return [*open_sheets(data, TOP)]
