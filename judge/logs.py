"""The log of a hosted server or a worker. Local use prints only warnings."""

import logging


def to_stderr() -> None:
    """Whoever embeds the application and has set up logging keeps their handlers."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s %(message)s")
    logging.getLogger("judge").setLevel(logging.INFO)
