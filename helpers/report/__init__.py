"""From a model's predictions, in arrays or in a file, to a report on them."""

from helpers.report.choices import ChoiceNeeded
from helpers.report.evaluation import evaluate, evaluate_file
from helpers.report.example import EXAMPLE
from helpers.report.result import Report

__all__ = ["EXAMPLE", "ChoiceNeeded", "Report", "evaluate", "evaluate_file"]
