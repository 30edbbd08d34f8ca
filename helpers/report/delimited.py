"""The cells of a CSV or TSV file."""

import csv
import io
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import islice
from threading import Lock
from typing import Any, BinaryIO

import chardet
import numpy as np
import pandas as pd
from pandas.errors import ParserError

from helpers.report.cells import MARKS, Wanted, as_number, tidy
from helpers.report.choices import ChoiceNeeded, Progress
from helpers.words import quote

MAX_ROWS = 20_000_000
PART = 2**21  # bytes that one thread reads at a time; more would outgrow the cache
PARTS_TO_TELL = 25  # how many parts are read between two reports of progress
_SPARE_SEPARATORS = 20  # at the end of a row
_UTF_8 = ["ascii", "utf-8", "utf-8-sig"]
_SURE = [*_UTF_8, "utf-16", "utf-16-le", "utf-16-be"]
# Offered every encoding there is, a detector misreads short files that it gets right among these.
_ENCODINGS = [*_SURE, "cp1252", "gb18030"]


def usual_decimal(separator: str | None) -> str:
    """Semicolons are what a spreadsheet writes where the comma is the decimal mark."""
    return "comma" if separator == ";" else "point"


class _Survey:
    """What one pass over a file shows. It is cut into parts at the line ends in `cuts`."""

    def __init__(self, file: BinaryIO) -> None:
        self.cuts, self.lines, self.first_accent = [file.seek(0)], 0, 0
        self.has_spaces = self.has_bare_returns = False
        while block := file.read(PART // 16) + file.readline():
            raw = np.frombuffer(block, np.uint8)
            ends = raw == ord("\n")
            self.lines += int(np.count_nonzero(ends)) + (not ends[-1])
            self.has_spaces |= b" " in block
            self.has_bare_returns |= b"\r" in block and bool(((raw[:-1] == 13) > ends[1:]).any())
            if not (self.first_accent or block.isascii()):
                self.first_accent = file.tell()
            if file.tell() - self.cuts[-1] >= PART:
                self.cuts.append(file.tell())
        self.cuts = sorted({*self.cuts, file.tell()})


class TextGrid:
    """A CSV or TSV file. `guessed` is its encoding, if that is a guess which could be wrong."""

    name = ""

    def __init__(self, file: BinaryIO, encoding: str | None, top: int) -> None:
        survey = _Survey(file)
        # Plain ASCII further on would add nothing.
        telling = _from_start(file).read(survey.first_accent + 4096) + file.readline()
        among: dict[str, Any] = {"include_encodings": _ENCODINGS, "compat_names": False}
        found = encoding or chardet.detect(telling, max_bytes=len(telling), **among)["encoding"]
        if found is None:
            raise ValueError("This is not a text file or an xlsx workbook. Save it as CSV or xlsx.")
        self.guessed = None if encoding or found in _SURE else found
        try:
            if encoding or found not in _UTF_8 or survey.has_bare_returns:  # pandas miscounts those
                text = io.TextIOWrapper(io.BytesIO(_from_start(file).read()), found).read()
                survey = _Survey(file := io.BytesIO(text.encode("utf-8")))
            self._file, self._survey = file, survey
            splits = {
                separator: _first_rows(_from_start(file), separator, top) for separator in "\t;|,"
            }
        except (UnicodeError, LookupError):
            raise _misread(found) from None
        if survey.lines > MAX_ROWS + top:
            raise ValueError(
                f"The file has {survey.lines:,} rows, and the limit is {MAX_ROWS:,}. Judge a "
                "random sample of them."
            )
        self.separator = max(splits, key=lambda separator: _even_rows(splits[separator]))
        self.top: list[list[Any]] = splits[self.separator]

    def rows_below(self, header: int, wanted: Wanted, progress: Progress) -> pd.DataFrame:
        """Every row after row number `header`, blank ones too, with NaN for an empty cell."""
        width = len(self.top[header - 1])
        style = {
            "sep": self.separator,
            "decimal": MARKS[wanted.decimal or usual_decimal(self.separator)],
            "skip_blank_lines": False,
            "skipinitialspace": self._survey.has_spaces,  # slower, so only where it can matter
            "keep_default_na": False,  # "NA" may be North America
            "na_values": [""],
            "low_memory": False,
        }
        rows = self._read(header, style, progress)
        if spoiled := [i for i in wanted.places if _lost_spelling(rows[i], i in wanted.of_names)]:
            rows = self._read(header, style | {"dtype": dict.fromkeys(spoiled, object)}, progress)
        if rows.shape[1] > width and (extra := rows.iloc[:, width:].notna().any(axis=1)).any():
            raise _too_many_cells(header + 1 + int(extra.argmax()), width)
        if header + len(rows) < self._survey.lines:
            _refuse_swallowed_rows(rows, header, wanted.places, self.separator)
        return rows.iloc[:, :width]

    def _read(self, header: int, style: dict[str, Any], progress: Progress) -> pd.DataFrame:
        cuts, one_at_a_time = self._survey.cuts, Lock()
        columns = usual = max(map(len, self.top[header - 1 :]))

        def read(start: int, end: int) -> pd.DataFrame:
            with one_at_a_time:
                self._file.seek(start)
                part = io.BytesIO(self._file.read(end - start))
            for row in _first_rows(part, self.separator, 1) if start else ():
                if len(row) > columns:  # pandas would take the extra cells for an index
                    raise ParserError(f"saw {len(row)}")
            part.seek(0)
            rows = pd.read_csv(part, names=range(columns), skiprows=0 if start else header, **style)
            if rows.empty and end < cuts[-1]:
                raise ParserError("the header may lie in a later part")
            return rows

        while True:
            parts: list[pd.DataFrame] = []
            try:
                with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as threads:
                    for part in threads.map(read, cuts, cuts[1:]):
                        parts.append(part)
                        if len(parts) % PARTS_TO_TELL == 0:
                            done, total = sum(map(len, parts)), self._survey.lines - header
                            progress(f"Read {done:,} of about {total:,} rows")
                return pd.concat(parts, ignore_index=True)
            except (ParserError, OverflowError) as error:
                wider = re.search(r"saw (\d+)", str(error))
                if wider and columns < int(wider[1]) <= usual + _SPARE_SEPARATORS:
                    columns = int(wider[1])
                elif len(cuts) > 2:  # a cut fell within a quoted cell, or a bad row is to be named
                    cuts = [0, cuts[-1]]
                else:
                    raise _broken_row(str(error), len(self.top[header - 1])) from None
            except UnicodeError:
                raise _misread("utf-8") from None


def _lost_spelling(column: pd.Series, of_names: bool) -> bool:
    """Whether pandas made numbers or booleans of cells whose spelling matters."""
    if column.dtype.kind != "f":
        return pd.api.types.infer_dtype(column) not in ("string", "integer", "empty")
    cells = column.to_numpy()
    largest = max(np.fmax.reduce(cells, initial=0), -np.fmin.reduce(cells, initial=0))
    rounded = 2**53 <= largest < np.inf
    return rounded or (of_names and (column % 1).any())


def _refuse_swallowed_rows(
    rows: pd.DataFrame, header: int, places: Sequence[int], separator: str
) -> None:
    """If the lines of a quoted cell would pass for rows, its quotation mark is a stray one."""
    known = {i: set() if rows[i].dtype.kind in "fiu" else set(rows[i]) for i in places}

    @lru_cache(10_000)
    def fits(place: int, cell: str) -> bool:
        text = tidy(cell)
        return text in known[place] or any(as_number(text, style) is not None for style in MARKS)

    def is_row(line: str) -> bool:
        cells = line.split(separator)
        return len(cells) > max(places) and all(fits(i, cells[i]) for i in places)

    texts = rows.select_dtypes(exclude=["number", "bool"]).astype(str)
    long = texts.apply(lambda cells: cells.str.contains("\n", regex=False)).any(axis=1)
    for row, *cells in rows[long].itertuples():
        first, *rest = separator.join(map(str, cells)).split("\n")
        if 2 * sum(map(is_row, rest)) > len(list(filter(str.strip, rest))) and is_row(first):
            raise ValueError(
                f"Row {header + 1 + row} opens a quotation mark that takes in the rows below it. "
                "Remove the mark, or save the file with its text quoted."
            )


def _from_start(file: BinaryIO) -> BinaryIO:
    file.seek(0)
    return file


def _first_rows(lines: Iterable[bytes], separator: str, most: int) -> list[list[str]]:
    text = (line.decode("utf-8-sig") for line in lines)
    rows: list[list[str]] = []
    try:
        for row in islice(csv.reader(text, delimiter=separator, skipinitialspace=True), most):
            rows.append(row)
    except csv.Error:  # a huge cell; pandas will read it, or name its row
        pass
    return rows


def _even_rows(rows: Sequence[Sequence[str]]) -> int:
    """How many rows share one width. The right separator splits the header like the data."""
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _misread(encoding: str) -> ChoiceNeeded:
    problem = f"The file cannot be read as {quote(encoding)} text. How was it saved?"
    return ChoiceNeeded(problem, "encoding", ["utf-8", "cp1252", "gbk"])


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
