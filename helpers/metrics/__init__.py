"""The course's metrics, with scikit-learn's names and argument order. Needs NumPy alone."""

from .classification import (
    accuracy_score,
    balanced_accuracy_score,
    cohen_kappa_score,
    confusion_matrix,
    f1_score,
    fbeta_score,
    matthews_corrcoef,
    precision_score,
    recall_score,
)
from .intervals import Interval, compare_models, confidence_interval
from .probability import brier_score_loss, calibration_curve, log_loss
from .ranking import (
    average_precision_score,
    precision_recall_curve,
    roc_auc_score,
    roc_curve,
    top_k_accuracy_score,
)
from .regression import (
    huber_loss,
    mean_absolute_error,
    mean_squared_error,
    r2_score,
    root_mean_squared_error,
    smooth_l1_loss,
)
from .summary import classification_report
from .thresholds import (
    threshold_by_budget,
    threshold_by_cost,
    threshold_by_fbeta,
    threshold_by_precision,
    threshold_by_recall,
)
from .undefined import UndefinedMetricWarning

__all__ = [
    "Interval",
    "UndefinedMetricWarning",
    "accuracy_score",
    "average_precision_score",
    "balanced_accuracy_score",
    "brier_score_loss",
    "calibration_curve",
    "classification_report",
    "cohen_kappa_score",
    "compare_models",
    "confidence_interval",
    "confusion_matrix",
    "f1_score",
    "fbeta_score",
    "huber_loss",
    "log_loss",
    "matthews_corrcoef",
    "mean_absolute_error",
    "mean_squared_error",
    "precision_recall_curve",
    "precision_score",
    "r2_score",
    "recall_score",
    "roc_auc_score",
    "roc_curve",
    "root_mean_squared_error",
    "smooth_l1_loss",
    "threshold_by_budget",
    "threshold_by_cost",
    "threshold_by_fbeta",
    "threshold_by_precision",
    "threshold_by_recall",
    "top_k_accuracy_score",
]
