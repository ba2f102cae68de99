"""`knightschool worker`"""

from contextlib import closing, suppress

import click

from judge import logs
from judge.cli.context import describe, load_settings, open_grader, problems_option
from judge.cli.terminal import Refusal, say
from judge.settings import NEEDS_SCALE


@click.command("worker")
@click.option("--broker-url", metavar="URL", help="The server's Redis or Valkey.")
@click.option("--workers", metavar="N", help="Jobs to judge at once (default: one per core).")
@problems_option
def command(**options: object) -> None:
    """Judge code for a server, from any machine that reaches its broker."""
    settings = load_settings(**options)
    if not settings.broker_url:
        raise Refusal(
            "A worker needs the server's broker. Set KNIGHTSCHOOL_BROKER_URL or give --broker-url."
        )
    from judge.catalog import Catalog
    from judge.dispatch.slots import Slots

    try:
        from judge.dispatch.remote.broker import ERRORS, Broker
        from judge.dispatch.remote.worker import Worker
    except ModuleNotFoundError as error:
        raise Refusal(NEEDS_SCALE.format(missing=error.name)) from None

    logs.to_stderr()
    with open_grader(*settings.problems) as grader, closing(Broker(settings.broker_url)) as broker:
        if not (status := grader.status()).ready:
            raise Refusal(f"Code cannot be judged here. {describe(status)}")
        try:
            broker.redis.ping()
        except ERRORS as error:
            raise Refusal(broker.complaint(error)) from None
        catalog = Catalog(settings.problem_roots)
        for broken in catalog.broken:
            say(f"A problem was left out: {broken}")
        slots = Slots.of(settings.workers, settings.long_jobs)
        with suppress(KeyboardInterrupt), closing(Worker(catalog, grader, broker, slots)) as worker:
            grader.test_languages()
            languages = ", ".join(worker.languages)
            say(f"The worker {worker.name} judges {languages}, {slots.count} at once.")
            worker.serve()
            raise Refusal("The worker stopped unexpectedly.")
