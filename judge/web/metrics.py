"""A dispatcher's figures in Prometheus's text format."""

from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from judge.dispatch import Dispatcher
from judge.dispatch.meter import BUCKET_SECONDS, Durations


def render(dispatcher: Dispatcher) -> tuple[bytes, dict[str, str]]:
    return generate_latest(_Figures(dispatcher)), {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}


class _Figures(Collector):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    def collect(self) -> Iterator[Metric]:
        load, reading = self._dispatcher.load(), self._dispatcher.meter.read()
        for name, meaning, value in (
            ("queue_depth", "Jobs that have not started.", load.waiting),
            ("jobs_running", "Jobs that are being judged.", load.running),
            ("longest_wait_seconds", "Age of the oldest job not started.", load.longest_wait),
            ("workers", "Workers that are running.", load.workers),
            ("slots", "Jobs that the workers can judge at once.", load.slots),
        ):
            yield GaugeMetricFamily(f"knightschool_{name}", meaning, value)
        yield _histogram("wait", "Time from queueing a job to its start.", reading.waiting)
        yield _histogram("judge", "Time from a job's start to its answer.", reading.judging)
        verdicts = CounterMetricFamily(
            "knightschool_verdicts", "Finished jobs.", labels=["kind", "language", "verdict"]
        )
        for labels, count in sorted(reading.outcomes.items()):
            verdicts.add_metric(labels, count)
        yield verdicts
        mishaps = CounterMetricFamily(
            "knightschool_mishaps", "Jobs turned away, refused or lost.", labels=["what"]
        )
        for what in ("queue_full", "refused", "lost"):
            mishaps.add_metric([what], reading.mishaps[what])
        yield mishaps


def _histogram(name: str, meaning: str, durations: Durations) -> Metric:
    bounds = map(floatToGoString, BUCKET_SECONDS)
    buckets = list(zip(bounds, accumulate(durations.counts), strict=True))
    return HistogramMetricFamily(
        f"knightschool_{name}_seconds", meaning, buckets, durations.seconds
    )
