import asyncio
from threading import Event, get_ident

import pytest

from triolearn.web.page_threads import PageThreads


def test_slow_work_does_not_hold_up_the_next():
    async def main():
        threads, freed = PageThreads(1), Event()
        return await asyncio.gather(threads.run(lambda: freed.wait(20)), threads.run(freed.set))

    assert asyncio.run(main()) == [True, None]


def test_one_thread_serves_a_quiet_server_and_a_failure_loses_none():
    async def main():
        threads = PageThreads(1)
        for _ in range(30):
            with pytest.raises(ZeroDivisionError):
                await threads.run(lambda: 1 / 0)
        return {await threads.run(get_ident) for _ in range(30)}

    assert len(asyncio.run(main()) - {get_ident()}) == 1


@pytest.mark.parametrize("after", [0, 0.1])
def test_work_that_has_begun_is_waited_for_though_it_is_cancelled(after):
    async def main():
        threads, begun, freed = PageThreads(1), Event(), Event()
        task = asyncio.create_task(threads.run(lambda: (begun.set(), freed.wait(20))))
        await asyncio.to_thread(begun.wait, 20)
        await asyncio.sleep(after)
        task.cancel()
        assert await threads.run(lambda: 7) == 7 and not task.done()
        freed.set()
        await asyncio.wait([task])
        return task.cancelled()

    assert asyncio.run(main())
