"""A Celery worker inside this process, so that its jobs share one grader."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from celery import Celery, current_task
from celery.worker import consumer, state
from kombu import Queue

from judge.dispatch.remote.broker import TASK
from judge.dispatch.slots import Slots

log = logging.getLogger("judge.worker")

_STOP_SECONDS = 5


class _Reconnecting(consumer.Consumer):  # type: ignore[misc]
    def ensure_connected(self, conn: Any) -> Any:
        # Celery's own pauses grow to 30 s.
        def warn(error: Exception, _: float) -> None:
            log.warning("Cannot reach the broker: %s", error)

        pauses = {"interval_start": 0.5, "interval_step": 0.5, "interval_max": 3}
        return conn.ensure_connection(warn, callback=state.maybe_shutdown, **pauses)


class Consumer(threading.Thread):
    """Calls `take` with each task's id and fields, on a thread of its own."""

    def __init__(
        self,
        celery: Celery,
        name: str,
        queues: list[str],
        slots: Slots,
        take: Callable[[str, dict[str, Any]], None],
    ) -> None:
        super().__init__(name="celery", daemon=True)
        self.ready = threading.Event()
        celery.conf.update(
            task_queues=[Queue(each, no_declare=True) for each in queues],
            # Together: take no job while every place is taken, as another worker may be free.
            task_acks_late=True,
            worker_prefetch_multiplier=1,
            worker_enable_prefetch_count_reduction=False,
            broker_connection_retry_on_startup=True,
            broker_channel_error_retry=True,
        )

        def judge(fields: dict[str, Any]) -> None:
            take(current_task.request.id, fields)

        celery.task(judge, name=TASK, shared=False, lazy=False)
        celery.set_default()  # The pool's threads look for the task there.
        self._controller = celery.WorkController(
            hostname=name,
            pool_cls="threads",
            consumer_cls=_Reconnecting,
            concurrency=slots.most,
            ready_callback=lambda _: self.ready.set(),
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        self._controller.consumer.initial_prefetch_count = slots.count

    def allow(self, places: int) -> None:
        """Take jobs only while fewer than this many are in hand."""
        tasks = self._controller.consumer
        if tasks.qos and tasks.qos.value != places:
            tasks.initial_prefetch_count = tasks.qos.value = places
            tasks.call_soon(tasks.qos.update)

    def run(self) -> None:
        self._controller.start()

    def stop(self) -> None:
        state.should_stop = 0  # An exit code.
        if self.is_alive():
            self.join(_STOP_SECONDS)
