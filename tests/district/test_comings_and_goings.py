"""A server or PostgreSQL goes and comes back during a lesson. `lesson_in` makes the count at the end."""

import asyncio
import signal
from contextlib import suppress

import pytest
import requests

from class24.faults import DATABASE_AWAY
from tests.district.lesson import lesson_in
from tests.faults.tablet import until
from tests.support.district import freeze, sockets_at, wake
from tests.support.postgres import query
from tests.support.server import KEY

pytestmark = pytest.mark.long
LONGER_THAN_A_LEASE = 6  # seconds


def every_other(number):
    return number % 2 == 1


async def rooms_at(server, district, lesson):
    return [
        race for race in lesson.races if await asyncio.to_thread(district.server_for, race.code) is server
    ]


def test_servers_that_started_together_share_one_set_of_tables_and_one_sign_in_over_https(district):
    assert query(district.database, "SELECT count(*) FROM alembic_version") == [(1,)]
    https, trusting = (
        f"https://127.0.0.1:{district.nginx.secure_port}",
        {"verify": district.nginx.certificate},
    )
    with requests.Session() as browser:
        assert browser.get(f"{https}/teacher?key={KEY}", **trusting).url == f"{https}/teacher"
        assert [cookie.secure for cookie in browser.cookies] == [True]
        for _ in district.servers:
            opened = browser.post(f"{https}/api/rooms", json={}, headers={"Origin": https}, **trusting)
            assert opened.status_code == 201


def test_a_killed_servers_rooms_go_on_paused_on_the_same_hand_and_the_others_notice_nothing(district):
    async def scenario():
        async with lesson_in(district, 6, polling=every_other) as lesson:
            for race in lesson.races:
                race.answer(right=0)
                await race.settle()
            victim = district.server_for(lesson.races[1].code)
            hit = await rooms_at(victim, district, lesson)
            before = {device: device.view for race in hit for device in race.everybody}
            victim.kill()
            for race in hit:
                race.answer(right=1)  # The pupils have yet to notice.
            await until(lambda: all(len(device.arrivals) > 1 for device in before))
            for device, view in before.items():
                assert device.view["paused"]
                assert device.view["deal"] == view["deal"] | {"cards": []}
                assert device.view["clock"] == view["clock"]
            for race in hit:
                await race.settle()
                assert [pupil.judged()[-1]["verdict"] for pupil in race.pupils] == ["correct"] * 3
            assert {len(device.arrivals) for device in lesson.devices if device not in before} <= {1}

    asyncio.run(scenario())


def test_a_frozen_server_loses_its_rooms_and_saves_nothing_when_it_wakes(district):
    """It wakes to answers that it has never read, and that another server has judged since."""

    async def scenario():
        async with lesson_in(district, 6, polling=every_other) as lesson:
            frozen = district.server_for(lesson.races[0].code)
            hit = await rooms_at(frozen, district, lesson)
            freeze(frozen)
            for race in hit:
                race.answer(right=1)
            await until(lambda: all(len(pupil.arrivals) > 1 for race in hit for pupil in race.pupils))
            await until(lambda: all(len(race.teacher.arrivals) > 1 for race in hit))
            # The other rooms have been idle for longer than nginx bears silence.
            assert all(len(race.teacher.arrivals) == 1 for race in lesson.races if race not in hit)
            assert f"Room {hit[0].code} was taken over" in district.output
            async with lesson.playing():
                await lesson.goes_on()
                wake(frozen)
                await until(lambda: sockets_at(frozen) == 0)
                await until(lambda: "In touch with the database again" in frozen.output)
                await lesson.goes_on()

    asyncio.run(scenario())


def test_a_woken_server_cannot_carry_out_a_tap_that_it_was_sent_while_it_had_the_room(district):
    """A room that is paused already reopens with no new event, so only the lease stands in the way."""

    async def scenario():
        async with lesson_in(district, 1) as lesson:
            teacher, pupil = (race := lesson.races[0]).teacher, race.pupils[0]
            assert (await teacher.send("pause"))["ok"]
            freeze(frozen := district.server_for(race.code))
            with suppress(TimeoutError):
                await asyncio.wait_for(teacher.send("resume"), 0.5)
            await teacher.switch_off()
            await pupil.reload()
            await until(lambda: len(pupil.arrivals) > 1)
            wake(frozen)
            await until(lambda: sockets_at(frozen) == 0)  # It has read all that was sent to it.
            assert race.stored()[-1][1] == "paused"
            teacher.outbox.clear()  # A page never sends a teacher's tap twice.
            teacher.switch_on()

    asyncio.run(scenario())


def test_a_server_is_added_and_each_is_stopped_for_an_upgrade(district):
    async def scenario():
        async with lesson_in(district, 8, polling=every_other) as lesson, lesson.playing():
            added = await asyncio.to_thread(district.add_server)
            while not await rooms_at(added, district, lesson):  # Its port decides which rooms are its share.
                await asyncio.to_thread(district.mend)
                added = await asyncio.to_thread(district.add_server)
            # Pupils who come late go to the new server, while the rest are at the old.
            for race in lesson.races:
                await race.pupils[0].reload()
            await lesson.goes_on()
            assert sockets_at(added)
            for server in district.servers[:-1]:
                server.process.terminate()
                assert await asyncio.to_thread(server.process.wait, 30) == 0
                assert "Traceback" not in server.output, server.output
                await asyncio.to_thread(server.start)
                await lesson.goes_on()

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("how", "seconds"),
    [("SIGINT", 0), ("SIGQUIT", LONGER_THAN_A_LEASE)],
    ids=["restarts", "crashes"],
)
def test_commands_are_refused_clearly_while_postgresql_is_away_and_then_play_goes_on(district, how, seconds):
    async def scenario():
        async with lesson_in(district, 6, polling=every_other) as lesson, lesson.playing(0.1):
            await lesson.goes_on()
            await asyncio.to_thread(district.cluster.stop, signal.Signals[how])
            await until(lambda: all(any(each.put_off for each in race.everybody) for race in lesson.races))
            for device in (lesson.races[0].teacher, lesson.races[1].pupils[0]):
                await device.reload()
            await asyncio.sleep(seconds)
            refused = await asyncio.to_thread(district.teacher, "POST", "/api/rooms", {})
            await asyncio.to_thread(district.cluster.start)
            await lesson.goes_on()
        return refused, [reply for device in lesson.devices for reply in device.put_off]

    processes = [server.process for server in district.servers]
    refused, put_off = asyncio.run(scenario())
    assert (refused.status_code, refused.json()["error"]) == (424, "not_saved")
    told = {
        reply["message"]
        for reply in (refused.json(), *put_off)
        if reply["error"] == "not_saved" and "message" in reply
    }
    assert told == {str(DATABASE_AWAY)}
    assert [process.poll() for process in processes] == [None] * 3
