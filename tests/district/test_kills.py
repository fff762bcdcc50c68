"""Three servers behind nginx are killed at random, with twenty rooms in play."""

import asyncio
from collections import Counter
from random import Random

import pytest

from tests.district.lesson import lesson_in
from tests.faults.tablet import until
from tests.support.district import sockets_at

ROOMS, KILLS = 20, 30


async def kill_at_random(district, lesson, random):
    """Every other kill falls among answers. The rest fall soon after, as rooms are being taken over."""
    starting, seen = {}, Counter()

    def victims():
        up = [each for each in district.servers if each not in starting or starting[each].done()]
        return [each for each in up if sockets_at(each)] if len(up) > 1 else []

    for number in range(KILLS):
        if number % 2 == 0:
            await until(lambda: sum(race.in_play for race in lesson.races) >= ROOMS / 2)
        await asyncio.sleep(random.uniform(0, 4) if number % 2 else random.uniform(0.2, 1))
        victim = random.choice(await until(victims))
        for race in lesson.races:
            race.answer()
        await asyncio.sleep(random.uniform(0.001, 0.04))
        victim.kill()
        seen["in flight"] += sum(len(device.in_flight) for device in lesson.devices)
        assert "Traceback" not in victim.output, victim.output
        if victim in starting:
            await starting[victim]
        starting[victim] = asyncio.create_task(asyncio.to_thread(victim.start))
        for race in lesson.races:
            race.lose_an_acknowledgement()
    await asyncio.gather(*starting.values())
    return seen


@pytest.mark.long
def test_in_thirty_kills_every_acknowledged_answer_counts_once_and_each_hand_has_one_winner(district):
    async def scenario():
        async with lesson_in(district, ROOMS, polling=lambda number: number < 3) as lesson, lesson.playing(1):
            seen = await kill_at_random(district, lesson, Random(16))
            await lesson.goes_on()
        return lesson.races, seen

    races, seen = asyncio.run(scenario())
    moves = [len(race.teacher.arrivals) - 1 for race in races]
    hands = sum(race.teacher.view["deal"]["id"] for race in races)
    print(f"{sum(race.judged for race in races)} answers, {hands} hands, {sum(moves)} moves, {seen}")
    assert min(moves) > 0
    assert sum(moves) >= KILLS
    assert hands > 2 * ROOMS
    assert seen["in flight"]
