"""Practice for the confusion matrix."""

import numpy as np
from numpy import ndarray

from helpers.practice.exercises import Build, Exercise, Function, Rule, Value


def count_parcels() -> tuple[int, int, int, int]:
    tp, stopped, banned, parcels = 6, 15, 8, 200
    fp = stopped - tp
    fn = banned - tp
    return tp, fp, fn, parcels - tp - fp - fn


def four_counts(y_true: ndarray, y_pred: ndarray) -> tuple[int, int, int, int]:
    tp = np.sum((y_true == 1) & (y_pred == 1))
    fp = np.sum((y_true == 0) & (y_pred == 1))
    fn = np.sum((y_true == 1) & (y_pred == 0))
    tn = np.sum((y_true == 0) & (y_pred == 0))
    return tp, fp, fn, tn


def highest_safe_threshold(ill: ndarray, scores: ndarray) -> float:
    thresholds = np.arange(101) / 100
    missed = np.array([np.sum((ill == 1) & (scores < threshold)) for threshold in thresholds])
    return thresholds[missed <= 5].max()


def _mistakes_at(threshold: float, ill: ndarray, scores: ndarray) -> dict[str, int]:
    _, fp, fn, _ = four_counts(ill, scores >= threshold)
    return {"missed": fn, "false alarms": fp}


def _has_fewest_false_alarms(threshold: float, ill: ndarray, scores: ndarray) -> bool:
    best = _mistakes_at(highest_safe_threshold(ill, scores), ill, scores)
    return _mistakes_at(threshold, ill, scores)["false alarms"] <= best["false alarms"]


def accurate_but_useless() -> tuple[int, int, int, int]:
    tp, fp, fn, tn = 2, 0, 18, 980
    return tp, fp, fn, tn


EXERCISES: dict[str, Exercise] = {
    "parcels": Value(
        title="Fill in a matrix by hand",
        solution=count_parcels,
        mistakes={
            lambda: (6, 2, 9, 183): "FP and FN are swapped. The second letter is what the "
            "scanner said, so a harmless parcel that it stopped is a false positive.",
            lambda: (6, 9, 2, 185): "185 is every parcel let through. Two of those held banned "
            "goods, and you have already counted them as FN.",
            lambda: (6, 9, 2, 192): "192 is every harmless parcel. Nine of those were stopped, "
            "and you have already counted them as FP.",
            lambda: (6, 15, 8, 171): "The 15 stopped and the 8 banned both include the 6 true "
            "positives. Take those out: each parcel belongs to one cell only.",
        },
        hints=[
            "Start with the parcels that were both stopped and banned. Which cell is that?",
            "TP + FP is everything stopped, TP + FN is everything banned, and all four make 200.",
        ],
        why="A row total, a column total, one cell and the grand total fix the whole matrix.",
    ),
    "four_counts": Function(
        title="Write the four counts",
        solution=four_counts,
        cases=[
            (np.array(y_true), np.array(y_pred))
            for y_true, y_pred in [
                ([0], [1]),
                ([1, 1], [1, 1]),
                ([0, 0, 0], [0, 0, 0]),
                ([1, 1, 1, 0, 0], [0, 0, 0, 0, 0]),
                ([1, 0, 0, 1, 0, 1, 0, 0, 0, 0], [1, 1, 0, 0, 1, 0, 0, 1, 0, 0]),
            ]
        ],
        mistakes={
            lambda t, p: four_counts(p, t): "FP and FN are swapped. A false positive has "
            "`y_pred == 1` and `y_true == 0`.",
            lambda t, p: four_counts(1 - t, p): "Each of your tests on `y_true` is the wrong way "
            "round: a true positive has `y_true == 1`.",
            lambda t, p: four_counts(1 - p, 1 - t): "That is TN, FP, FN, TP: the order in which "
            "scikit-learn stores its matrix. Return TP first and TN last.",
            lambda t, p: (sum(t == p), *four_counts(t, p)[1:]): "Your TP counts every right "
            "answer. A true positive is a right answer that was also a yes.",
            lambda t, p: (3, 2, 1, 4): "You gave the counts of the lesson's ten patients for every "
            "input. Work out `tp`, `fp`, `fn` and `tn` afresh, inside the function.",
        },
        hints=[
            "Each cell is two conditions at once: one on `y_true` and one on `y_pred`.",
            "Join them with `&`, keep each in its own brackets, and count with `np.sum`.",
        ],
        why="Every metric of a yes-or-no answer in this course is built from these four counts.",
    ),
    "threshold": Build(
        title="Set the clinic's threshold",
        solution=highest_safe_threshold,
        measure=_mistakes_at,
        rules=[
            Rule(
                lambda t, *_: 0 <= t <= 1 and abs(t - round(t, 2)) < 1e-6,
                "Give one threshold between 0 and 1, in steps of 0.01, such as 0.25.",
                broken_by=7,
            ),
            Rule(
                lambda *tried: _mistakes_at(*tried)["missed"] <= 5,
                "That misses more than five. To miss fewer, the model has to flag at lower scores.",
                broken_by=0.3,
            ),
            Rule(
                _has_fewest_false_alarms,
                "That keeps the limit, but so does a higher threshold, with fewer false alarms. "
                "Five misses are allowed.",
                broken_by=0.04,
            ),
        ],
        hints=[
            "The missed patients are the FN cell. Which way must the line move to shrink it?",
            "Count `(ill == 1) & (scores < threshold)` for 0.01, 0.02, 0.03 and so on.",
        ],
        why="You fixed the mistake that matters most, then made the other as rare as you could. "
        "Before relying on that threshold, a clinic would check it on fresh patients.",
    ),
    "fool_accuracy": Build(
        title="Fool accuracy",
        solution=accurate_but_useless,
        measure=lambda c: {
            "accuracy": (c[0] + c[3]) / sum(c),
            "always “healthy”": (c[1] + c[3]) / sum(c),
            "ill": c[0] + c[2],
            "found": c[0],
        },
        rules=[
            Rule(
                lambda c: len(c) == 4 and all(n >= 0 and n == int(n) for n in c) and sum(c) == 1000,
                "Give four whole counts, none negative, that add up to 1,000 people.",
                broken_by=(2, 0, 18, 80),
            ),
            Rule(
                lambda c: c[0] + c[3] >= 980,
                "Accuracy is under 98 %. That leaves room for 20 mistakes, FP and FN together, "
                "so the illness has to be rare.",
                broken_by=(10, 0, 90, 900),
            ),
            Rule(
                lambda c: c[2] > c[0],
                "This test finds at least half of the ill. To miss most, FN must exceed TP.",
                broken_by=(15, 5, 5, 975),
            ),
            Rule(
                lambda c: c[0] > c[1],
                "This does no better than always answering “healthy”. To beat that, the test "
                "must gain more by its TP than it loses by its FP.",
                broken_by=(0, 0, 10, 990),
            ),
        ],
        hints=[
            "How many mistakes does 98 % allow? Spend nearly all of them on one cell.",
            "Always answering “healthy” gets TN + FP right, and your test gets TN + TP.",
        ],
        why="A test can be 98 % accurate, beat the baseline, and still send most of the ill home. "
        "Only the matrix shows it.",
    ),
}

QUIZ = {
    "A smoke alarm (positive means fire) stays silent during a fire. Which outcome is that?": {
        "A false negative": "It said “no fire”, so the second word is negative, and it was wrong.",
        "A false positive": "The fire was real, but the second word is what the alarm said.",
        "A true negative": "It did say negative, but “true” would mean that it was right.",
        "A true positive": "That would be an alarm that sounded during a fire.",
    },
    "A fraud detector is 97 % accurate, and 2 % of payments are fraud. What follows?": {
        "Approving every payment would be more accurate": "That scores 98 %. The detector may "
        "still be the more useful of the two: you need its matrix to tell.",
        "It catches about 97 % of the fraud": "Accuracy mixes both classes. At 97 % it could catch "
        "all of the fraud or none.",
        "It is useless, since it does not beat the baseline": "Not so fast. It could catch every "
        "fraud and lose its 3 % on false alarms, which a bank might gladly accept.",
        "About 97 % of its alarms are real fraud": "That would be TP out of TP + FP. Accuracy does "
        "not tell you that, because most of it comes from TN.",
    },
    "You lower a model's threshold. Which of these cannot happen?": {
        "It misses more of the positives": "Whatever was flagged before is still flagged, so FN "
        "can only fall or stay.",
        "It raises more false alarms": "This can happen, and usually does: negatives cross the "
        "line too.",
        "Its accuracy goes up": "This can happen, if more positives than negatives cross the line. "
        "It did on the thyroid data, from 0.5 to 0.3.",
        "Its confusion matrix stays just as it was": "This can happen, if no score lies between "
        "the old threshold and the new one.",
    },
    "scikit-learn prints the matrix [[50, 3], [7, 40]]. How many positives were missed?": {
        "7, at the bottom left": "Row 1 is the truly positive, and column 0 is “said negative”.",
        "3, at the top right": "Those are truly 0 but called 1: the false alarms.",
        "10, the two off the diagonal": "That is every mistake, the false alarms included.",
        "40, at the bottom right": "Those are truly 1 and called 1: the positives it found.",
    },
    "For which job is accuracy a fair summary?": {
        "Sorting equal heaps of cat and dog photos": "Neither class swamps the other, and one "
        "mix-up costs the same as the other.",
        "Finding the one cracked part in 5,000": "Passing every part is 99.98 % accurate.",
        "Telling edible from deadly mushrooms, in equal numbers": "The classes are balanced, but "
        "one mistake wastes a meal and the other kills. Accuracy counts them alike.",
        "Any job with a large test set": "More cases make accuracy steadier. They do not make it "
        "notice a rare class.",
    },
}
