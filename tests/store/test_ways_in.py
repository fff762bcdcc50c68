"""Going back to a backup lets nobody in who has since been shut out, and shuts out nobody else."""

import shutil
from contextlib import closing

import pytest

from class24.services import accounts, backups, keycards, passes, teachers, visits
from class24.store.sqlite.going_back import go_back
from class24.text import Refusal
from tests.store.test_shelf import open_desk
from tests.support.lessons import add_class

pytestmark = pytest.mark.sqlite_only("backups are copies of its file")

OLD, NEW = "four sixes make it", "three eights make it"


@pytest.fixture
def desk(tmp_path):
    with closing((opened := open_desk(tmp_path)).database):
        yield opened


def join(desk, name, role="teacher"):
    invitation = teachers.invite(desk, name, role, [], None)
    return invitation, accounts.accept(desk, invitation.link, None, OLD).for_a_browser()


def gone_back(desk, folder, backup):
    backups.go_back_at_next_start(desk, backup.path.name)
    desk.database.close()
    assert go_back(folder).why_not is None
    return open_desk(folder)


def signs_in(desk, name, password):
    try:
        return passes.desk_for(desk, accounts.sign_in(desk, name, password)).teacher.role
    except Refusal:
        return None


def test_teachers_come_in_as_they_do_now(desk, tmp_path):
    (ann, anns), (_, bos), (cy, cys) = join(desk, "Ann", "admin"), join(desk, "Bo"), join(desk, "Cy", "admin")
    cover, di = (teachers.invite(desk, *each, [], None) for each in (("Cover", "cover"), ("Di", "teacher")))
    owners = accounts.change(desk, passes.owners_pass(desk), "Head", OLD, "")
    backup = backups.take_now(desk)

    teachers.remove(desk, ann.id)
    teachers.remove(desk, cover.id)
    accounts.change(passes.desk_for(desk, bos), bos, "Bo B", NEW, OLD)
    accounts.change(desk, owners, None, NEW, OLD)
    teachers.change_role(desk, cy.id, "teacher")
    passes.sign_out(desk, cys)
    dis = accounts.accept(desk, di.link, None, OLD)

    with closing((desk := gone_back(desk, tmp_path, backup)).database):
        assert [signs_in(desk, name, OLD) for name in ("Ann", "Bo", "Bo B", "Head")] == [None] * 4
        assert [passes.desk_for(desk, held) for held in (anns, bos, cys, owners)] == [None] * 4
        assert passes.pass_for_key(desk, ann.key) is None
        for link in (cover.link, di.link):
            with pytest.raises(Refusal, match="used or too old"):
                accounts.invited(desk, link)
        assert [signs_in(desk, *each) for each in (("Bo B", NEW), ("Cy", OLD), ("Head", NEW))] == [
            "teacher",
            "teacher",
            "owner",
        ]
        assert passes.desk_for(desk, dis)
        assert [m.teacher.name for m in teachers.staff(desk) if m.state == "expired"] == ["Ann", "Cover"]


def test_the_card_that_a_pupil_holds_works_and_the_lost_one_does_not(desk, tmp_path):
    class_id, _ = add_class(desk.database, "Robins", ["Ada", "Ben"])
    lost, bens = (each.keycard for each in keycards.issue(desk, class_id))
    backup = backups.take_now(desk)
    new = keycards.replace(desk, lost.pupil_id).keycard

    with closing((desk := gone_back(desk, tmp_path, backup)).database):
        assert visits.holder_of_code(desk, lost.code) is None
        for card in (new, bens):
            assert visits.holder_of_secret(desk, card.secret).pupil_id == card.pupil_id


def test_on_a_new_laptop_the_backups_ways_in_work_and_nobody_becomes_somebody_else(desk, tmp_path):
    join(desk, "Ann")
    join(desk, "Bo")
    accounts.change(desk, passes.owners_pass(desk), "Head", OLD, "")
    (adas,) = keycards.issue(desk, add_class(desk.database, "Robins", ["Ada"])[0])
    backup, other = backups.take_now(desk), open_desk(folder := tmp_path / "new")
    stranger, _ = join(other, "Zed")
    (trial,) = keycards.issue(other, add_class(other.database, "Trial", ["Test"])[0])
    shutil.copy(backup.path, backups.kept(other).folder)

    with closing((other := gone_back(other, folder, backup)).database):
        assert [signs_in(other, name, OLD) for name in ("Head", "Bo", "Zed")] == ["owner", "teacher", None]
        assert passes.pass_for_key(other, stranger.key) is None
        assert visits.holder_of_code(other, adas.keycard.code)
        assert not visits.holder_of_code(other, trial.keycard.code)
