"""Limits on wrong passwords. They are counted in the database, so they hold across processes."""

import hmac
import ipaddress
import math
from dataclasses import dataclass
from datetime import timedelta

from judge.accounts import passwords
from judge.accounts.registry import Registry, new_code
from judge.refusals import TooManyTries
from judge.store import Connection, login_failures

WINDOW = timedelta(minutes=5)
# One address runs out of tries at a name long before the name does, so it cannot lock that
# learner out elsewhere. An address has room for a classroom's typing mistakes.
PER_NAME_AT_ADDRESS = 10
PER_NAME = 50
PER_ADDRESS = 200

# The limit of each counter, by its digest.
Limits = dict[str, int]


@dataclass(frozen=True)
class Visitor:
    """`mark` is what this browser was given when it last signed in."""

    address: str
    mark: str = ""


def new_mark(registry: Registry, name_key: str, stored: str | None) -> str:
    """It ends with the `stored` hash, or whoever once knew the password could hoard tries."""
    nonce = new_code()
    return f"{nonce}.{_proof(registry, name_key, stored, nonce)}"


def for_sign_in(registry: Registry, name_key: str, stored: str | None, visitor: Visitor) -> Limits:
    nonce, _, proof = visitor.mark.partition(".")
    if proof.isascii() and hmac.compare_digest(proof, _proof(registry, name_key, stored, nonce)):
        # A browser that has signed in under this name has a count of its own, which nobody
        # else can use up, not even from the same address.
        return {registry.digest("browser", nonce): PER_NAME_AT_ADDRESS}
    network = _network(visitor.address)
    # Guesses are at one password, so a new password starts its name's counts afresh.
    return {
        registry.digest("name at address", name_key, stored or "", network): PER_NAME_AT_ADDRESS,
        registry.digest("name", name_key, stored or ""): PER_NAME,
        registry.digest("address", network): PER_ADDRESS,
    }


def for_account(registry: Registry, learner: str, stored: str | None) -> Limits:
    """For someone who is signed in, and is asked for the password again."""
    return {registry.digest("account", learner, stored or ""): PER_NAME_AT_ADDRESS}


def guess(registry: Registry, limits: Limits, stored: str | None, password: str) -> bool:
    """Whether `password` is right. Raises TooManyTries, without looking, past a limit."""
    # A flood that is already refused costs no write.
    with registry.read() as db:
        _refuse_if_spent(registry, db, limits)
    # Counted as wrong until it proves right, or guesses sent at once would all be let through.
    with registry.write("guesses") as db:
        _refuse_if_spent(registry, db, limits)
        now = registry.clock()
        login_failures.add(db, limits.keys(), now, now + WINDOW)
    wrong = False
    try:
        wrong = not passwords.matches(stored, password)
    finally:
        if not wrong:
            with registry.write("guesses") as db:
                login_failures.take_back(db, limits.keys())
    return not wrong


def _proof(registry: Registry, name_key: str, stored: str | None, nonce: str) -> str:
    return registry.digest("mark", name_key, stored or "", nonce)


def _refuse_if_spent(registry: Registry, db: Connection, limits: Limits) -> None:
    now = registry.clock()
    counted = login_failures.counted(db, limits.keys(), now)
    if ends := [end for digest, (times, end) in counted.items() if times >= limits[digest]]:
        raise TooManyTries(
            "Too many wrong passwords.", math.ceil((max(ends) - now).total_seconds())
        )


def _network(address: str) -> str:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv6Address):
        # One subscriber has a whole /64.
        return str(parsed.ipv4_mapped or int(parsed) >> 64)
    return str(parsed)
