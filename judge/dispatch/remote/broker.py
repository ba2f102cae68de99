"""The keys and queues in the broker. Any call may raise one of `ERRORS`."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any
from urllib.parse import parse_qs, urlsplit

import redis
from celery import Celery
from kombu.exceptions import KombuError
from redis.backoff import NoBackoff
from redis.retry import Retry

from judge.dispatch.remote.messages import Order, Reply

ERRORS = (redis.RedisError, KombuError, OSError)
TASK = "knightschool.judge"
BEAT_SECONDS = 1.0
# How long a seat, a claim and a worker's place on the roster last unless they are renewed.
HOLD_SECONDS = 8

_PREFIX = "knightschool:"
_WORKERS = f"{_PREFIX}workers"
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
    return f"{_PREFIX}queue:{name}"


def seats(holder: str, count: int) -> list[str]:
    return [f"{_PREFIX}seat:{holder}:{number}" for number in range(count)]


class Broker:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.place = parts.netloc.rpartition("@")[2]
        self._redis: Any = redis.Redis.from_url(
            url, decode_responses=True, retry=Retry(NoBackoff(), 1), **_TIMEOUTS
        )
        self.celery = Celery("knightschool", set_as_current=False, fixups=[])
        if parts.scheme == "rediss" and "ssl_cert_reqs" not in parse_qs(parts.query):
            # Celery would otherwise accept any certificate.
            url += f"{'&' if parts.query else '?'}ssl_cert_reqs=required"
        self.celery.conf.update(
            # These two, unlike `broker_url`, are not overridden by CELERY_BROKER_URL.
            broker_read_url=url,
            broker_write_url=url,
            broker_transport_options=_TIMEOUTS | {"max_retries": 0},
            task_serializer="json",
            accept_content=["json"],
            task_ignore_result=True,
        )

    def close(self) -> None:
        self.celery.close()
        self._redis.close()

    def complaint(self, error: Exception) -> str:
        """For one of `ERRORS`."""
        refused = isinstance(error, redis.AuthenticationError)
        cause = "the password in its address is missing or wrong." if refused else error
        return f"Cannot reach the broker at {self.place}: {cause}"

    def ping(self) -> None:
        self._redis.ping()

    def send(self, order: Order, to: str) -> None:
        options = {"argsrepr": order.id, "retry": False, "declare": [], "ignore_result": True}
        self.celery.send_task(TASK, [vars(order)], queue=to, **options)

    def take_seats(self, wanted: Iterable[tuple[str, Sequence[str]]]) -> list[str | None]:
        """For each job's id and its choice of seats, the seat that it now has."""
        with self._redis.pipeline(transaction=False) as batch:
            for job_id, choice in wanted:
                batch.eval(_TAKE_SEAT, len(choice), *choice, job_id, HOLD_SECONDS)
            return list(batch.execute())

    def leave_seats(self, held: Iterable[tuple[str, str]]) -> None:
        with self._redis.pipeline(transaction=False) as batch:
            for job_id, seat in held:
                batch.eval(_LEAVE_SEAT, 1, seat, job_id)
            batch.execute()

    def is_seated(self, order: Order) -> bool:
        return bool(self._redis.get(order.seat) == order.id)

    def claim(self, order: Order, renew: bool = False) -> bool:
        return bool(self._redis.set(self._claim(order), "", ex=HOLD_SECONDS, nx=not renew))

    def unclaim(self, order: Order) -> None:
        self._redis.delete(self._claim(order))

    def reply(self, to: str, reply: Reply) -> None:
        key = f"{_PREFIX}replies:{to}"
        with self._redis.pipeline(transaction=False) as batch:
            batch.rpush(key, json.dumps(vars(reply))).expire(key, 60).execute()

    def next_reply(self, to: str) -> Reply | None:
        found = self._redis.blpop([f"{_PREFIX}replies:{to}"], timeout=1)
        return Reply(**json.loads(found[1])) if found else None

    def announce(self, name: str, worker: Any) -> None:
        """`worker` is a dataclass."""
        with self._redis.pipeline() as batch:
            batch.set(f"{_WORKERS}:{name}", json.dumps(asdict(worker)), ex=HOLD_SECONDS)
            batch.sadd(_WORKERS, name).execute()

    def retire(self, name: str) -> None:
        with self._redis.pipeline() as batch:
            batch.srem(_WORKERS, name).delete(f"{_WORKERS}:{name}", queue(name)).execute()

    def workers(self) -> dict[str, dict[str, Any]]:
        names = sorted(self._redis.smembers(_WORKERS))
        texts = self._redis.mget([f"{_WORKERS}:{name}" for name in names]) if names else []
        found = {name: json.loads(text) for name, text in zip(names, texts, strict=True) if text}
        for name in set(names) - set(found):
            self.retire(name)
        return found

    def ask_to_warm(self, language: str) -> None:
        self._redis.set(f"{_PREFIX}warm:{language}", "1", ex=3)

    def to_warm(self, languages: Sequence[str]) -> list[str]:
        asked = self._redis.mget([f"{_PREFIX}warm:{name}" for name in languages])
        return [name for name, wanted in zip(languages, asked, strict=True) if wanted]

    def _claim(self, order: Order) -> str:
        return f"{_PREFIX}claim:{order.id}"
