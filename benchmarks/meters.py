"""The meters beside torchmetrics and torchnet, and their memory over a long stream.

A timed call is a whole epoch of tensors: reset, add every batch, read the value. Every contender
keeps its input checks on.
"""

import importlib
import importlib.util
import sys
import tracemalloc
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from benchmarks.timing import Row, check_agreement, format_table, time_interleaved
from helpers import meters

CLASSES = 20
EPOCHS = {32: 100, 4096: 20}  # batch size: batches
STREAM_BATCH = 100_000


class Case(NamedTuple):
    """`meter` builds ours or torchnet's from its module; `rival` is torchmetrics' own."""

    name: str
    meter: Callable[[Any], Any]
    rival: Any
    columns: tuple[Any, ...]
    read: Callable[[Any], Any] = lambda value: value


def run() -> list[Row]:
    """Every row: by peer, and then memory."""
    with warnings.catch_warnings(action="ignore"):  # torchnet uses deprecated parts of PyTorch
        timed = [row for size, batches in EPOCHS.items() for row in _time_epochs(size, batches)]
    return sorted(timed, key=lambda row: row.group) + list(_stream_memory())


def _torchnet_meters() -> Any:
    """`torchnet.meter` alone: the package's own import would also need visdom."""
    if (spec := importlib.util.find_spec("torchnet")) is None:
        raise ModuleNotFoundError("This needs torchnet: pip install --no-deps torchnet")
    sys.modules.setdefault("torchnet", importlib.util.module_from_spec(spec))
    return importlib.import_module("torchnet.meter")


def _cases(size: int, batches: int) -> list[Case]:
    import torch
    import torchmetrics as tm
    from torchmetrics import classification as tc

    torch.manual_seed(size)
    n = size * batches
    truth = torch.randint(CLASSES, (n,))
    marks = torch.nn.functional.one_hot(truth, CLASSES)
    scores = (torch.randn(n, CLASSES) + 2 * marks).softmax(1)
    values, losses = torch.randn(n), torch.rand(batches).repeat_interleave(size)
    matrix = tc.MulticlassConfusionMatrix(CLASSES)
    return [
        Case(
            "ConfusionMeter, labels",
            lambda m: m.ConfusionMeter(CLASSES),
            matrix,
            (scores.argmax(1), truth),
        ),
        Case(
            "ConfusionMeter, scores", lambda m: m.ConfusionMeter(CLASSES), matrix, (scores, truth)
        ),
        Case(
            "ClassErrorMeter, top-5",
            lambda m: m.ClassErrorMeter([5], accuracy=True),
            tc.MulticlassAccuracy(CLASSES, top_k=5, average="micro"),
            (scores, truth),
            lambda value: value[0] / 100,
        ),
        Case(
            "AUCMeter",
            lambda m: m.AUCMeter(),
            tc.BinaryAUROC(),
            (scores[:, 0].contiguous(), marks[:, 0].contiguous()),
            lambda value: value[0],
        ),
        Case(
            "mAPMeter",
            lambda m: m.mAPMeter(),
            tc.MultilabelAveragePrecision(CLASSES),
            (scores, marks),
        ),
        Case(
            "MSEMeter",
            lambda m: m.MSEMeter(),
            tm.MeanSquaredError(),
            (values, values + scores[:, 0]),
        ),
        Case(
            "AverageValueMeter",
            lambda m: m.AverageValueMeter(),
            tm.MeanMetric(),
            (losses,),
            lambda value: value[0],
        ),
        Case(
            "MovingAverageValueMeter",
            lambda m: m.MovingAverageValueMeter(10),
            tm.RunningMean(10),
            (losses,),
            lambda value: value[0],
        ),
    ]


def _meter_epoch(meter: Any, read: Callable[[Any], Any], batches: list[Any]) -> Any:
    meter.reset()
    for batch in batches:
        meter.add(*batch)
    return read(meter.value())


def _rival_epoch(metric: Any, batches: list[Any]) -> Any:
    metric.reset()
    for batch in batches:
        metric.update(*batch)
    return metric.compute()


def _time_epochs(size: int, count: int) -> Iterator[Row]:
    torchnet = _torchnet_meters()
    for case in _cases(size, count):
        batches: list[Any] = list(
            zip(*(column.split(size) for column in case.columns), strict=True)
        )
        if len(case.columns) == 1:  # one loss per batch, as `loss.item()` gives
            batches = [(losses[0].item(),) for (losses,) in batches]
        calls = {
            "ours": partial(_meter_epoch, case.meter(meters), case.read, batches),
            "torchmetrics": partial(_rival_epoch, case.rival, batches),
            "torchnet": partial(_meter_epoch, case.meter(torchnet), case.read, batches),
        }
        name = f"{case.name}, {count} batches of {size:,}"
        for peer, call in calls.items():
            check_agreement(f"{name}: {peer}", calls["ours"](), call(), 1e-4)  # peers use float32
        times = time_interleaved(calls, seconds=0.5)
        ours = times.pop("ours")
        for peer, theirs in times.items():
            yield Row(f"Meters beside {peer}", name, ours, peer, theirs)


def _stream_memory() -> Iterator[Row]:
    """Peak memory over 100 million samples, beside that over one million: flat is a ratio of 1."""
    rng = np.random.default_rng(0)
    said, truth = rng.integers(0, CLASSES, (2, STREAM_BATCH))
    matrix = np.histogram2d(truth, said, bins=np.arange(CLASSES + 1))[0]
    streams: list[tuple[meters.Meter, Callable[[int], Any]]] = [
        (meters.ConfusionMeter(CLASSES), lambda batches: batches * matrix),
        (meters.MSEMeter(), lambda _: np.mean((said - truth) ** 2)),
    ]
    for meter, expected in streams:
        name, peaks = f"{type(meter).__name__}, 100 million samples", []
        for batches in (10**6 // STREAM_BATCH, 10**8 // STREAM_BATCH):
            meter.reset()
            tracemalloc.start()
            for _ in range(batches):
                meter.add(said.copy(), truth.copy())  # fresh arrays, so keeping one would show
            peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
            tracemalloc.stop()
            check_agreement(name, meter.value(), expected(batches))
        yield Row("Peak memory of a meter", name, peaks[1], "1 million samples", peaks[0], "MB")


if __name__ == "__main__":
    print(format_table(run()))
