"""From a model's predictions, in arrays or in a file, to a report on them."""

from pathlib import Path

from helpers.report.choices import ChoiceNeeded
from helpers.report.evaluation import evaluate, evaluate_file
from helpers.report.result import Report

EXAMPLE = Path(__file__).with_name("example.csv")

__all__ = ["EXAMPLE", "ChoiceNeeded", "Report", "evaluate", "evaluate_file"]
