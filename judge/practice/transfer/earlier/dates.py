"""Dates as people and spreadsheets write them. Day and month are never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta, tzinfo
from typing import Literal

from judge.refusals import InvalidInput

Order = Literal["day-first", "month-first"]

_LONGEST = 80
_NUMERIC = re.compile(r"(?<![\d:./-])(\d\d?)[ ./-]++(\d\d?)[ ./-]++(?:\d{4}|\d\d)(?![\d:])")
_SERIAL = re.compile(r"([34]\d{4}|5[0-4]\d{3})(?:[.,](\d++))?")
_GMT = re.compile(r"\(?(?:GMT|UTC)(?=[+-])")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
# Both are leap years with long months, so that any real date fits either.
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 2)


class AmbiguousDate(InvalidInput):
    """It can be read as two different days."""


def settle(texts: Iterable[str]) -> Order | None:
    """The order that these dates show, such as 25/12/2026, unless they show none or both."""
    orders: set[Order] = set()
    for text in texts:
        if found := _NUMERIC.search(text[:_LONGEST]):
            first, second = int(found[1]), int(found[2])
            if (first > 12) != (second > 12):
                orders.add("day-first" if first > 12 else "month-first")
    return orders.pop() if len(orders) == 1 else None


def read_date(text: str, where: str, order: Order | None, zone: tzinfo) -> datetime:
    """A day without a time begins at midnight in `zone`. Raises ValueError if it is no date."""
    from dateutil import parser

    # Notion writes a span with an arrow, and a zone as "(GMT+2)", whose sign dateutil would turn.
    plain = " ".join(text.rpartition("→")[2].split()).lstrip("@'")
    if len(plain) > _LONGEST:
        raise ValueError("is not a date")
    plain = (
        _GMT.sub("", plain).rstrip(")").translate({ord(c): "-" for c in "年月"}).replace("日", "")
    )
    if serial := _SERIAL.fullmatch(plain):
        minutes = round(float(f"{serial[1]}.{serial[2] or 0}") * 24 * 60)
        return (_SPREADSHEET_EPOCH + timedelta(minutes=minutes)).replace(tzinfo=zone)
    numeric = _NUMERIC.search(plain)
    day_first = numeric is not None and order == "day-first"
    moments = []
    with suppress(ValueError, ArithmeticError):
        moments = [
            parser.parse(
                plain, default=default, dayfirst=day_first, tzinfos=lambda _, offset: offset
            )
            for default in _DEFAULTS
        ]
    if not moments:
        raise ValueError("is not a date")
    moment = moments[0]
    if moment != moments[1]:
        raise ValueError("needs a day, a month and a year")
    if numeric and not order and moment.day <= 12 and moment.day != moment.month:
        other = moment.replace(day=moment.month, month=moment.day)
        raise AmbiguousDate(
            f"In {where}, the date {plain} could be {other.day} {other:%B} or "
            f"{moment.day} {moment:%B}. Nothing was imported. Say whether the day or the month "
            "comes first: choose under Dates on the page, or give the command --dates."
        )
    if not 1971 <= moment.year < 2200:
        raise ValueError("is not a likely date")
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
