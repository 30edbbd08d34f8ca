"""Run the lessons, store their outputs clean, and redraw `figures/`.

Usage: python -m tools.refresh [LESSON NUMBER ...]
"""

import base64
import io
import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image

from helpers.saving import keep_stills
from tools import cheat_sheet, slides
from tools.lessons import NOTEBOOKS, ROOT, lesson_paths, read, tags

METADATA = {
    "@deathbeds/jupyterlab-fonts": {"styles": {":root": slides.STYLES}},
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def shrink(png: bytes) -> bytes:
    """The same picture in 256 colours, at about a third of the size."""
    smaller = io.BytesIO()
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image.quantize(method=Image.Quantize.MAXCOVERAGE).save(smaller, "PNG", optimize=True)
    return smaller.getvalue()


def refresh(path: Path) -> None:
    """Run one lesson from a fresh kernel, store it, and save the picture tagged `key-figure`."""
    notebook = read(path)
    NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute(cwd=NOTEBOOKS)
    keep_stills(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":  # keeps a % on the same line as its number
            cell.source = re.sub(r"(?<=\d) %", "\u00a0%", cell.source)
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                png = shrink(base64.b64decode(output.data["image/png"]))
                output.data["image/png"] = base64.b64encode(png).decode()
                if "key-figure" in tags(cell):
                    (ROOT / "figures" / f"{path.stem}.png").write_bytes(png)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for lesson in lesson_paths(*sys.argv[1:]):
        print(lesson.name, flush=True)
        refresh(lesson)
    if len(sys.argv) == 1:
        cheat_sheet.main()
