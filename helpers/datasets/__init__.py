"""The course's six tables. They ship inside the package, so no lesson needs the network.

`credits()` shows who made each table, its terms, what was changed and its traps.
"""

from pathlib import Path

import pandas as pd
from IPython.display import Markdown

TABLES = Path(__file__).parent / "tables"


def load_thyroid() -> pd.DataFrame:
    """3,086 patients of a Sydney laboratory. Predict `hypothyroid`; some tests are missing."""
    return pd.read_csv(TABLES / "thyroid_screening.csv")


def load_spam() -> pd.DataFrame:
    """4,210 emails, reduced to word and character counts. Predict `is_spam`."""
    return pd.read_csv(TABLES / "spam_email.csv.gz")


def load_foods() -> pd.DataFrame:
    """4,902 foods with 15 nutrients each. Predict `food_group`, one of 20."""
    return pd.read_csv(TABLES / "food_groups.csv.gz")


def load_faces() -> pd.DataFrame:
    """398 faces as model-labelled points, in pixels. Predict the last ten columns."""
    return pd.read_csv(TABLES / "face_landmarks.csv")


def load_houses() -> pd.DataFrame:
    """414 homes sold in New Taipei. Predict `price_10k_twd_per_ping`, a price per area."""
    return pd.read_csv(TABLES / "house_prices.csv")


def load_weather() -> pd.DataFrame:
    """Four years of days in Seattle and New York. Predict the next day's `temp_max_c`."""
    return pd.read_csv(TABLES / "daily_weather.csv", parse_dates=["date"])


def credits() -> Markdown:
    """Each table's columns, credit, terms, changes and traps."""
    return Markdown((TABLES / "SOURCES.md").read_text(encoding="utf-8"))
