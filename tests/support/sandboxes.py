"""Which sandbox this run of the tests judges Python in."""

from judge import settings

PORTABLE = settings.sandbox() == "portable"
