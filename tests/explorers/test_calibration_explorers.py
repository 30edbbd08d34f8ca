import numpy as np
import pytest
from sklearn.calibration import calibration_curve
from sklearn.metrics import brier_score_loss, log_loss, roc_auc_score

from helpers.explorers.calibration import explore_confidence
from helpers.plots import Picture
from helpers.plots.calibration import draw_reliability, draw_surprises

rng = np.random.default_rng(5)
PROBA = rng.uniform(0.02, 0.98, 500)
TRUTH = rng.random(500) < PROBA


@pytest.mark.parametrize("boldness", [0.2, 1, 5])
@pytest.mark.parametrize("lean", [-3, 0, 3])
def test_confidence_shows_scikit_learns_numbers(boldness, lean):
    odds = (PROBA / (1 - PROBA)) ** boldness * np.exp(lean)
    proba = odds / (1 + odds)
    explorer = explore_confidence(TRUTH, PROBA)
    assert explorer.set(boldness=boldness, lean=lean).numbers == {
        "Log loss": f"{log_loss(TRUTH, proba):.3f}",
        "Brier score": f"{brier_score_loss(TRUTH, proba):.3f}",
        "AUC": f"{roc_auc_score(TRUTH, proba):.3f}",
    }
    drawn = explorer.picture.axes[1].lines[-1].get_data()
    np.testing.assert_allclose(drawn[::-1], calibration_curve(TRUTH, proba, n_bins=10))


def test_confidence_takes_named_classes_and_certainties():
    explorer = explore_confidence(["ok", "bad", "ok", "bad"], [0, 1, 1, 1], pos_label="bad")
    numbers = explorer.set(boldness=5, lean=-3).numbers
    assert numbers == {"Log loss": "9.011", "Brier score": "0.250", "AUC": "0.750"}


def test_confidence_refuses_logits():
    with pytest.raises(ValueError, match="logits"):
        explore_confidence([0, 1], [-2.0, 3.0])


def test_reliability_adds_each_model_to_one_diagonal():
    ax = Picture("title", "alt").subplots()
    draw_reliability(ax, TRUTH, PROBA, "first")
    draw_reliability(ax, TRUTH, PROBA**2, "second", n_bins=4, strategy="quantile", color="red")
    assert ax.get_legend_handles_labels()[1] == ["first", "second"]
    _, _, second = ax.lines
    expected = calibration_curve(TRUTH, PROBA**2, n_bins=4, strategy="quantile")
    np.testing.assert_allclose(second.get_data()[::-1], expected)
    assert second.get_color() == "red"


def test_surprises_are_the_hand_worked_ones():
    ax = Picture("title", "alt").subplots()
    draw_surprises(ax, [1, 1, 0, 1, 0], [0.6, 0.3, 0.95, 0.005, 1.0])
    assert [bar.get_height() for bar in ax.patches] == pytest.approx([0.7, 0.05, 0.005, 1, 1, 2])
