from class24.reports import pace


def test_long_work_rests_now_and_then_but_not_after_every_item(monkeypatch):
    class Clock:
        now, rests = 0, 0

        def monotonic(self):
            return self.now

        def sleep(self, seconds):
            assert seconds > 0
            self.rests += 1

    monkeypatch.setattr(pace, "time", clock := Clock())
    monkeypatch.setattr(pace, "_rested", clock.now)
    for _ in pace.paced(range(30)):
        clock.now += 0.003
    assert clock.rests == 10
