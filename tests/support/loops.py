import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_apart(coroutine):
    """On a thread of its own, since after any browser test Playwright has a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
