"""Celery's set-up, and the seats beside it. Any call may raise one of `ERRORS`.

A *seat* is a key that names a job and soon expires unless its web process renews it. An owner has
only so many seats, whichever processes ask, and a worker drops a job that has lost its seat.
"""

from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import parse_qs, urlsplit

import redis
from celery import Celery
from kombu.exceptions import KombuError
from redis.backoff import NoBackoff
from redis.retry import Retry

from judge.dispatch.remote.messages import Order

ERRORS = (redis.RedisError, KombuError, OSError)
TASK = "knightschool.judge"
BEAT_SECONDS = 0.5
# How long a seat and a worker's place on the roster last unless renewed.
HOLD_SECONDS = 8

_TIMEOUTS = {"socket_timeout": 5, "socket_connect_timeout": 3}
# Takes, or renews, the first of KEYS that is this job's or free.
_TAKE_SEAT = """
for _, seat in ipairs(KEYS) do
    local holder = redis.call('GET', seat)
    if not holder or holder == ARGV[1] then
        redis.call('SET', seat, ARGV[1], 'EX', ARGV[2])
        return seat
    end
end"""
_LEAVE_SEAT = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"


def queue(name: str) -> str:
    """The Celery queue of a language, or of one worker."""
    return f"knightschool:jobs:{name}"


def seats(holder: str, count: int) -> list[str]:
    return [f"knightschool:seat:{holder}:{number}" for number in range(count)]


class Broker:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.place = parts.netloc.rpartition("@")[2]
        self.redis: Any = redis.Redis.from_url(
            url, decode_responses=True, retry=Retry(NoBackoff(), 1), **_TIMEOUTS
        )
        self.closed = False
        self.celery = Celery("knightschool", set_as_current=False, fixups=[])
        if parts.scheme == "rediss" and "ssl_cert_reqs" not in parse_qs(parts.query):
            # Celery would otherwise accept any certificate.
            url += f"{'&' if parts.query else '?'}ssl_cert_reqs=required"
        # These three, unlike `result_backend` and `broker_url`, ignore CELERY_ variables.
        self.celery.backend_cls = url
        self.celery.conf.update(
            {f"redis_{name}": seconds for name, seconds in _TIMEOUTS.items()},
            broker_read_url=url,
            broker_write_url=url,
            broker_transport_options=_TIMEOUTS | {"max_retries": 0},
            result_backend_transport_options={"retry_policy": {"max_retries": 1}},
            result_expires=60,
            task_ignore_result=True,
        )

    def close(self) -> None:
        self.closed = True
        self.celery.close()
        self.redis.close()

    def complaint(self, error: Exception) -> str:
        """For one of `ERRORS`."""
        refused = isinstance(error, redis.AuthenticationError)
        cause = "the password in its address is missing or wrong." if refused else error
        return f"Cannot reach the broker at {self.place}: {cause}"

    def workers(self) -> list[str]:
        """The names of those that answer within two seconds."""
        self.redis.ping()  # Celery's commands would wait for a broker that is down.
        return sorted(self.celery.control.inspect(timeout=2).ping() or ())

    def send(self, order: Order, to: str) -> None:
        options = {"argsrepr": order.id, "retry": False, "declare": [], "ignore_result": True}
        self.celery.send_task(TASK, [vars(order)], queue=queue(to), **options)
        if to != order.language:
            # A worker's own queue must not keep code for long after the worker has gone.
            self.redis.expire(queue(to), 600)

    def publish(self, event: str, **fields: object) -> None:
        """To every web process."""
        with self.celery.events.default_dispatcher() as events:
            events.send(event, **fields)

    def take_seats(self, wanted: Iterable[tuple[str, Sequence[str]]]) -> list[str | None]:
        """For each job's id and its choice of seats, the seat that it now has."""
        with self.redis.pipeline(transaction=False) as batch:
            for job_id, choice in wanted:
                batch.eval(_TAKE_SEAT, len(choice), *choice, job_id, HOLD_SECONDS)
            return list(batch.execute())

    def leave_seats(self, held: Iterable[tuple[str, str]]) -> None:
        with self.redis.pipeline(transaction=False) as batch:
            for job_id, seat in held:
                batch.eval(_LEAVE_SEAT, 1, seat, job_id)
            batch.execute()

    def is_seated(self, order: Order) -> bool:
        return bool(self.redis.get(order.seat) == order.id)
