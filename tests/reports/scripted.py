"""One race, small enough for the tests to state its every figure."""

from tests.support.lessons import lesson

NAMES = ("Ada", "Ben", "王小明", "Dev")
HANDS = [[1, 2, 3, 4], [3, 8, 8, 9], [4, 6, 7, 7], [3, 3, 8, 8]]


def scripted_race(database, class_id=None, names=NAMES, **options):
    """Ada and 王小明 are Hearts. Dev never answers. The third hand is voided, and nobody solves the last."""
    ada, ben, ming, _ = names
    with lesson(database, names, class_id=class_id, teams=2, hands=HANDS, **options) as play:
        play.wait(4).says(ada, "1×2×3×4")  # 4 s, and first
        play.says(ada, "4×3×2×1")  # the same method again
        play.says(ben, "1+2+3×4")  # makes 24 only from left to right
        play.says(ming, "1+2+3×4")
        play.says(ming, "((")  # unreadable
        play.wait(6).says(ben, "(1+2+3)×4")  # 10 s
        play.next_hand()

        play.says(ada, "3×8")  # cards left out
        play.says(ming, "3×8×9÷9")  # a card used twice
        play.wait(20).says(ben, "(9−8)×8×3")  # 20 s, and first
        play.wait(2).says(ada, "(9−8÷8)×3")  # 22 s
        play.says(ada, "(9−8)×8×3")  # a second method
        play.next_hand()

        play.says(ming, "4×6+7−7")
        play.says(ben, "4+6+7−7")
        play.teacher("void", deal=play.hand().id).next_hand()

        play.says(ben, "3+3+8+8")
        play.says(ben, "8÷(3−3)+8")
        play.wait(60).next_hand()
        play.diary[ben] = "=Brackets first!\n我学会了"
    return play
