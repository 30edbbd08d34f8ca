"""Write the cheat sheet to `figures/`, as a PDF to print and a PNG to show.

Usage: python -m tools.cheat_sheet
"""

from pathlib import Path

from helpers.plots.cheat_sheet import cheat_sheet
from tools.lessons import ROOT


def main(folder: Path = ROOT / "figures") -> None:
    """Write both files with no date or version in them, so that a rerun changes nothing."""
    page = cheat_sheet()
    undated = {
        "Title": page.get_suptitle(),
        "Creator": None,
        "Producer": None,
        "CreationDate": None,
    }
    page.savefig(folder / "cheat_sheet.pdf", metadata=undated)
    page.savefig(folder / "cheat_sheet.png", metadata={"Software": None})


if __name__ == "__main__":
    main()
