from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

from judge.store import LOCAL_LEARNER as ME
from judge.store import StoreAway, notes
from judge.store.database import Waits
from judge.store.turns import LONG_WAITERS
from tests.support.databases import on_both


@on_both
def test_only_a_few_writers_wait_behind_one_that_is_stuck(open_store):
    store = open_store(waits=Waits(for_lock=4))

    def save(number):
        with store.write(ME) as db:
            notes.save(db, ME, f"p{number}", "text", 1)

    with ThreadPoolExecutor(LONG_WAITERS + 6) as pool, store.write(ME):
        writers = [pool.submit(save, number) for number in range(LONG_WAITERS + 6)]
        for turned_away in islice(as_completed(writers), 6):
            assert isinstance(turned_away.exception(), StoreAway)
        store.try_writing()
    assert sum(not writer.exception() for writer in writers) == LONG_WAITERS
