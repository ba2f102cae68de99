"""A case as it travels to a solution."""

import json
from typing import NamedTuple

from judge.languages import wire
from judge.values import Args, Value


class EncodedCase(NamedTuple):
    """A request and its likeliest right reply. They take far less memory than their values."""

    request: bytes
    reply: bytes

    @classmethod
    def of(cls, args: Args, expected: Value) -> "EncodedCase":
        return cls(wire.request(args), wire.reply_for(expected))

    @property
    def args(self) -> Args:
        return list(json.loads(self.request))

    @property
    def expected(self) -> Value:
        return json.loads(self.reply[1:])
