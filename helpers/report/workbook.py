"""The cells of an xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import pandas as pd

from helpers.report.cells import Wanted
from helpers.report.choices import Progress
from helpers.words import quote


@contextmanager
def _reading_workbook() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not used here
            yield
    except Exception as error:  # a damaged part can raise almost anything
        raise ValueError(
            f"This is not a readable xlsx workbook ({error}). Save it again as xlsx or CSV."
        ) from None


class SheetGrid:
    """One sheet of a workbook. A formula counts as the value that was saved with it."""

    guessed = separator = None

    def __init__(self, sheet: Any, data: bytes, top: int) -> None:
        self.sheet, self.name, self.data = sheet, sheet.title, data
        self.top = [list(row) for row in islice(sheet.iter_rows(values_only=True), top)]

    def rows_below(self, header: int, wanted: Wanted, progress: Progress) -> pd.DataFrame:
        """Every row after row number `header`, blank ones too, with NaN for an empty cell."""
        width = len(self.top[header - 1])
        below, rows = {"min_row": header + 1, "max_col": width}, []
        gaps: set[str] = set()
        with _reading_workbook():
            for row in self.sheet.iter_rows(**below):
                rows.append([cell.value for cell in row])
                # A cell that is stored with no value has either a style or an unworked formula.
                cells = (row[i] for i in wanted.places)
                blank = (cell for cell in cells if cell.value is None and cell.data_type == "n")
                gaps.update(cell.coordinate for cell in blank if hasattr(cell, "coordinate"))
                if len(rows) % 50_000 == 0:
                    progress(f"Read {len(rows):,} rows")
            typed = _sheets(self.data, values=False)[self.name].iter_rows(**below) if gaps else ()
            formulas = (cell for row in typed for cell in row if cell.data_type == "f")
            unworked = next((cell for cell in formulas if cell.coordinate in gaps), None)
        if unworked:
            raise ValueError(
                f"Row {unworked.row} of column {quote(self.top[header - 1][unworked.column - 1])} "
                "holds a formula with no result. Open the workbook in a spreadsheet and save it."
            )
        return pd.DataFrame(rows, columns=range(width))


def _sheets(data: bytes, values: bool) -> dict[str, Any]:
    import openpyxl  # slow to import, and most files do not need it

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs store a wrong size, which would hide rows
    return {sheet.title: sheet for sheet in book.worksheets}


def unpacked_size(data: bytes) -> int:
    """How many bytes a workbook holds."""
    with _reading_workbook():
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())


def open_sheets(data: bytes, top: int) -> list[SheetGrid]:
    """Every sheet of a workbook, with its `top` rows read."""
    with _reading_workbook():
        return [SheetGrid(sheet, data, top) for sheet in _sheets(data, values=True).values()]
