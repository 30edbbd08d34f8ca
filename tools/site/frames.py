"""Draw an explorer at each stop of each control, for a page with no Python behind it."""

import json
from html import escape
from pathlib import Path

import ipywidgets

from helpers.explorers.frame import Explorer


def scrubber(explorer: Explorer, folder: Path, prefix: str) -> str:
    """Save the frames in `folder`, and return the HTML that `explorer.js` brings to life.

    Controls move one at a time, the rest staying at their start: every mix would be too many.
    """
    folder.mkdir(parents=True, exist_ok=True)
    start, controls, stops = explorer.values, [], []
    for name, control in explorer.controls.items():
        first, frames = control.index, []
        for index in range(len(control.options)):
            control.index = index
            readout = explorer.set()  # unlike a moved control, this raises if drawing fails
            file = folder / f"{prefix}-{name}-{index}.webp"
            explorer.picture.pixels().save(file, quality=80, method=1)
            source = f"{folder.name}/{file.name}"
            frames.append({"label": control.label, "src": source, "readout": readout.html()})
        explorer.set(**start)
        stops.append(frames)
        if isinstance(control, ipywidgets.Dropdown):
            options = "".join(
                f"<option{' selected' * (index == first)}>{escape(frame['label'])}</option>"
                for index, frame in enumerate(frames)
            )
            field = f"<select>{options}</select>"
        else:
            field = f'<input type="range" max="{len(frames) - 1}" value="{first}"><b></b>'
        controls.append(f"<label><span>{escape(control.description)}</span>{field}</label>")

    width, height = explorer.picture.canvas.get_width_height()
    alt = escape(f"{explorer.picture.get_suptitle()}. {explorer.picture.alt}")
    opening = stops[0][next(iter(explorer.controls.values())).index]
    limit = "<small>Here one control moves at a time. In JupyterLab they combine.</small>"
    data = json.dumps(stops).replace("<", "\\u003c")
    return (
        f'<form class="mc-explorer" autocomplete="off">{"".join(controls)}'
        f'<img src="{opening["src"]}" width="{width}" height="{height}" alt="{alt}">'
        f'<div class="mc-readout" role="status">{opening["readout"]}</div>'
        f'{limit * (len(controls) > 1)}<script type="application/json">{data}</script></form>'
    )
