"""Find the table in a grid of cells, and take the named columns from it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from helpers.report.cells import Column, ask_for_decimal, decimal_evidence, tidy
from helpers.report.choices import ChoiceNeeded
from helpers.report.formats import Grid, Progress
from helpers.report.words import count, quote, quote_some

_SUMMARIES = {"total", "totals", "grand total", "sum", "mean", "average", "合计", "总计", "平均"}
_SUMMARIES |= {"summe", "gesamt", "mittelwert", "somme", "moyenne", "totale", "promedio"}


def _name(cell: Any) -> str:
    return "" if cell is None else tidy(str(cell))


def _key(cell: Any) -> str:
    return _name(cell).casefold()


class Table(NamedTuple):
    """A grid, and the number of the row (from 1) that holds its column names."""

    grid: Grid
    header: int

    @property
    def names(self) -> list[str]:
        """The name of each column, which may be empty."""
        return [_name(cell) for cell in self.grid.top[self.header - 1]] if self.grid.top else []

    def lacks(self, wanted: Sequence[str]) -> list[str]:
        """Those of `wanted` that are not among the names."""
        keys = set(map(_key, self.names)) - {""}
        return [name for name in wanted if _key(name) not in keys]

    def place(self, name: str) -> int:
        """Where a column is. Letter case counts only where two names differ in nothing else."""
        names = self.names
        places = [i for i, one in enumerate(names) if one == tidy(name)]
        places = places or [i for i, one in enumerate(names) if one.casefold() == _key(name)]
        if len(places) > 1:
            raise ValueError(f"{len(places)} columns are named {quote(name)}. Rename all but one.")
        return places[0]


def likely_table(grid: Grid) -> Table:
    """The table whose header is the first row about as full as most, which a title is not."""
    filled = [sum(bool(_name(cell)) for cell in row) for row in grid.top]
    usual = max(Counter(filter(None, filled)).items(), key=lambda pair: pair[::-1], default=(0,))[0]
    enough = usual - 1 if usual > 2 else usual  # an index column has no name
    return Table(grid, next((row for row, n in enumerate(filled, start=1) if n >= enough), 1))


def find_table(grids: Sequence[Grid], wanted: Sequence[str], sheet: str | None = None) -> Table:
    """The one table that has all the `wanted` columns."""
    if sheet is not None:
        titles = [grid.name for grid in grids if grid.name]
        if not (grids := [grid for grid in grids if _key(grid.name) == _key(sheet)]):
            found = f"The sheets are {quote_some(titles, 20)}." if titles else "It is not xlsx."
            raise ValueError(f"The file has no sheet {quote(sheet)}. {found}")
    tables = [_nearest_table(grid, wanted) for grid in grids]
    whole = [table for table in tables if not table.lacks(wanted)]
    if len(whole) > 1:
        titles = [table.grid.name for table in whole]
        raise ChoiceNeeded(f"Sheets {quote_some(titles)} each have those columns.", "sheet", titles)
    if whole:
        return whole[0]
    best = min(tables, key=lambda table: (len(table.lacks(wanted)), -len(table.names)))
    problem = f"The file has no column {quote_some(best.lacks(wanted))}."
    found = quote_some([name for name in best.names if name], 40) or "none"
    if best.grid.guessed:
        problem += f" Read as {best.grid.guessed}, which is a guess, its columns are {found}."
        raise ChoiceNeeded(f"{problem} Do those look wrong?", "encoding", ["gbk", "cp1252"])
    raise ValueError(f"{problem} Its columns are {found}.")


def _nearest_table(grid: Grid, wanted: Sequence[str]) -> Table:
    likely = likely_table(grid)
    if not likely.lacks(wanted):
        return likely
    tables = (Table(grid, row) for row in range(1, len(grid.top) + 1))
    return next((table for table in tables if not table.lacks(wanted)), likely)


def read_columns(
    table: Table, wanted: Sequence[str], decimal: str | None, progress: Progress
) -> tuple[list[Column], list[str]]:
    """The `wanted` columns, with rows numbered as a spreadsheet shows them, and notes on them."""
    places = [table.place(name) for name in wanted]
    if repeated := [name for name, i in zip(wanted, places, strict=True) if places.count(i) > 1]:
        raise ValueError(f"Column {quote(repeated[0])} is given twice. Each column has one role.")
    decimal = decimal or _decimal_style(table, places)
    rows = table.grid.rows_below(table.header, decimal, progress)
    rows.index += table.header + 1
    blank = _blank_rows(rows, places[0])
    rows = rows.drop(blank) if len(blank) else rows
    if rows.empty:
        raise ValueError(f"There are no rows below the header in row {table.header}.")
    names, guessed = table.names, table.grid.guessed
    columns = [Column(names[i], np.asarray(rows[i]), rows.index, decimal, guessed) for i in places]
    _refuse_repeated_header(columns)
    _refuse_summary_row(rows, columns)

    notes = []
    if table.grid.name:
        notes.append(f"The table is on sheet {quote(table.grid.name)}.")
    if table.header > 1:
        notes.append(f"The header is in row {table.header}; what stands above it was skipped.")
    if inside := int(np.sum(blank < rows.index[-1])):
        notes.append(f"Skipped {count(inside, 'wholly empty row')}.")
    if table.grid.guessed:
        notes.append(
            f"The file is not UTF-8, and was read as {table.grid.guessed}. If names look wrong, "
            "give its encoding (gbk for Chinese) or save it as CSV UTF-8."
        )
    return columns, notes


def _decimal_style(table: Table, places: Sequence[int]) -> str | None:
    below = table.grid.top[table.header :]
    proved, unsure = decimal_evidence(row[i] for row in below for i in places if i < len(row))
    if len(proved) == 1:
        return proved.pop()
    if unsure is None or proved:
        return None
    # Semicolons are what a spreadsheet writes where the comma is the decimal mark.
    usual, mark = ("comma", ",") if table.grid.separator == ";" else ("point", ".")
    return usual if mark in unsure else ask_for_decimal(unsure)


def _blank_rows(rows: pd.DataFrame, first: int) -> np.ndarray:
    """The numbers of the rows with nothing in any column."""
    for place in [first, *rows.columns]:
        if rows.empty:
            break
        cells = np.asarray(rows[place])
        if cells.dtype.kind == "O":
            codes, found = pd.factorize(cells)
            rows = rows[np.array([not _name(cell) for cell in found] + [True])[codes]]
        else:
            rows = rows[pd.isna(cells)]
    return rows.index.to_numpy()


def _refuse_repeated_header(columns: Sequence[Column]) -> None:
    if all(_key(column.name) in map(_key, column.words) for column in columns):
        matches = [c.where([_key(one) == _key(c.name) for one in c.distinct[1]]) for c in columns]
        if (again := np.logical_and.reduce(matches)).any():
            columns[0].refuse(again, "That row repeats the header: remove it.")


def _refuse_summary_row(rows: pd.DataFrame, columns: Sequence[Column]) -> None:
    """A row of totals would pass for one enormous case."""
    labelled = any(
        _key(cell).rstrip(":：") in _SUMMARIES and (rows[place] == cell).sum() == 1
        for place, cell in rows.iloc[-1].items()
    )
    if labelled or (len(rows) > 4 and all(map(_ends_in_its_sum, columns))):
        raise ValueError(
            f"The last row, {rows.index[-1]}, looks like a total and not a case. Remove it or, if "
            "it is a case, move it higher up."
        )


def _ends_in_its_sum(column: Column) -> bool:
    if column.words:
        return False
    numbers = column.numbers()
    others = numbers[:-1]
    return bool(np.isclose(numbers[-1], others.sum(), atol=0) and np.count_nonzero(others) > 2)
