"""Find the table in a grid of cells, and take the named columns from it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from helpers.report.cells import MARKS, Column, Wanted, ask_for_decimal, decimal_evidence, tidy
from helpers.report.choices import ChoiceNeeded, Progress
from helpers.report.delimited import usual_decimal
from helpers.report.formats import Grid
from helpers.report.headers import words_of
from helpers.words import count, quote, quote_some

_SUMMARIES = {"total", "totals", "grand total", "sum", "mean", "average", "合计", "总计", "平均"}
_SUMMARIES |= {"summe", "gesamt", "mittelwert", "somme", "moyenne", "totale", "promedio"}
_SUMMARIES |= {"subtotal", "小计", "zwischensumme"}
_SUBTOTAL_WITHIN = 10_000  # rows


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
    lacking = best.lacks(wanted)
    problem = f"The file has no column{'s' * (len(lacking) > 1)} {quote_some(lacking)}."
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
    table: Table,
    wanted: Sequence[str],
    of_names: Sequence[str],
    decimal: str | None,
    progress: Progress,
) -> tuple[list[Column], list[str]]:
    """The `wanted` columns, with rows numbered as a spreadsheet shows them, and notes on them."""
    places = [table.place(name) for name in wanted]
    if repeated := [name for name, i in zip(wanted, places, strict=True) if places.count(i) > 1]:
        raise ValueError(f"Column {quote(repeated[0])} is given twice. Each column has one role.")
    style = decimal or _decimal_style(table, places)
    reading = Wanted(places, [table.place(name) for name in of_names], style)
    rows = table.grid.rows_below(table.header, reading, progress)
    rows.index += table.header + 1
    blank = _blank_rows(rows, places[0])
    rows = rows.drop(blank) if len(blank) else rows
    if rows.empty:
        raise ValueError(f"There are no rows below the header in row {table.header}.")
    names, guessed = table.names, table.grid.guessed
    columns = [Column(names[i], np.asarray(rows[i]), rows.index, style, guessed) for i in places]
    if style and not decimal:
        _refuse_lone_thousands(columns, style)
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
    usual = usual_decimal(table.grid.separator)
    return usual if MARKS[usual] in unsure else ask_for_decimal(unsure)


def _refuse_lone_thousands(columns: Sequence[Column], style: str) -> None:
    """Another column's `1,5` does not make `1.412` over a thousand, but its `1399,5` does."""
    for column in columns:
        if column.is_numeric or column.words:
            continue
        proved, unsure = decimal_evidence(pd.unique(column.cells))
        if unsure and not proved and MARKS[style] not in unsure:
            others = (other for other in columns if other is not column and not other.words)
            if not any(abs(other.numbers()).max() >= 1000 for other in others):
                ask_for_decimal(unsure)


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
    numbers = [] if any(one.words for one in columns) else [one.numbers() for one in columns]
    labelled = any(
        _key(cell).rstrip(":：") in _SUMMARIES and (rows[place] == cell).sum() == 1
        for place, cell in rows.iloc[-1].items()
    )
    if labelled or (numbers and len(rows) > 4 and all(map(_ends_in_its_sum, numbers))):
        raise ValueError(
            f"The last row, {rows.index[-1]}, looks like a total and not a case. Remove it or, if "
            "it is a case, move it higher up."
        )
    # Higher up, a row may be a sum by chance, so it must also be called one.
    for row in np.flatnonzero(np.all([_sums(one) for one in numbers], axis=0)) if numbers else ():
        if _SUMMARIES.intersection(word for cell in rows.iloc[row] for word in words_of(str(cell))):
            raise ValueError(f"Row {rows.index[row]} is a total and not a case. Remove all such.")


def _ends_in_its_sum(numbers: np.ndarray) -> bool:
    others = numbers[:-1]
    return bool(np.isclose(numbers[-1], others.sum(), atol=0) and np.count_nonzero(others) > 2)


def _sums(numbers: np.ndarray) -> np.ndarray:
    """Which of the top rows are about the sum of those above or, for the first, of those below."""
    top = numbers[:_SUBTOTAL_WITHIN]
    sums = np.append(numbers[1:].sum(), top[:-1].cumsum())
    return np.isclose(top, sums, rtol=0.01, atol=0) & (top != 0)
