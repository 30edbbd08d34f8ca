"""The prose and layout checks catch what they are there to catch."""

import pytest
from layout import layout_faults
from prose import prose_faults

from helpers.plots import Picture


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("It scores 77.5 %<!--= score-->, so 77.5 % it is, at threshold 0.3.", 0),
        ("It scores 78 %<!--= score--> and not 76 %<!--= score-->.", 1),
        ("It scores 0.77 somewhere.", 1),
        ("It finds nine<!--= 10 * score-->.", 1),
        ("It is nearly perfect<!--? score > 0.9-->.", 1),
        ("It scores well<!--= score-->.", 1),
    ],
)
def test_prose_check(text, faults):
    assert len(prose_faults([text], ["threshold = 0.3"], {"score": 0.775})) == faults


def test_layout_check():
    picture = Picture("A very long title " * 8, "")
    ax = picture.subplots()
    ax.set_xlabel("x")
    ax.text(0.5, 0.5, "one")
    ax.text(0.51, 0.5, "other")
    kinds = [fault.split()[0] for fault in layout_faults(picture)]
    assert kinds == ["clipped:", "overlap:", "unlabelled"]
