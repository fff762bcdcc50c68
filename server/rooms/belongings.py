"""What a pupil does for themselves in a room: choosing keepsakes, and trying a hand in the lobby."""

from ..game.game import hand_is_over
from ..game.moment import Json
from ..game.rating.hands import Limits, choose_hand
from ..levels.keepsakes import require_animal, require_earned
from ..maths.cards import with_suits
from ..maths.methods import method_view
from ..maths.rules import HandRules
from ..store import profiles
from .state import WarmUp
from .turn import Turn


def choose_animal(turn: Turn, player: int, animal: str) -> None:
    profile = turn.state.profiles.of(player)
    turn.state.profiles.put(player, profile._replace(chosen_animal=require_animal(animal)))
    _save(turn, player, {"animal": animal})


def choose_card_back(turn: Turn, player: int, card_back: str) -> None:
    profile = turn.state.profiles.of(player)
    turn.state.profiles.put(player, profile._replace(chosen_back=require_earned(card_back, profile.stars)))
    _save(turn, player, {"card_back": card_back})


def deal_warm_up(turn: Turn, player: int) -> None:
    """The room chooses the cards and gives no hint, so it is no way to look up a hand that is in play."""
    state, random, settings = turn.state, turn.moment.random, turn.state.game.settings
    state.game.require_lobby()
    last = state.warm_ups.get(player)
    to_come = {settings.values_of(with_suits(ranks)) for ranks in settings.hands}
    hand = choose_hand(
        state.profiles.of(player).learner,
        random,
        age=settings.age,
        limits=Limits(lesson=settings.lesson),
        avoid=to_come | {last.rules.values_of(last.cards)} if last else to_come,
    )
    rules = HandRules(target=hand.target, signs=hand.signs)
    state.warm_ups[player] = WarmUp(random.getrandbits(31), hand.cards(random), rules)


def answer_warm_up(turn: Turn, player: int, hand: int, expression: str) -> Json:
    warm_up = turn.state.warm_ups.get(player)
    if warm_up is None or warm_up.id != hand:
        raise hand_is_over()
    turn.state.game.require_lobby()
    result, worked = warm_up.rules.check_answer(warm_up.cards, expression), None
    if result.verdict == "correct":
        turn.state.warm_ups[player] = warm_up._replace(solved=True)
        worked = method_view(warm_up.rules.working_of(result.expression))
    return {"verdict": result.verdict, "message": result.reason, "worked": worked}


def _save(turn: Turn, player: int, chosen: dict[str, str]) -> None:
    """In a rehearsal it may be the teacher who has tapped a pupil's name."""
    state = turn.state
    state.write(profiles.choose, player, None if state.record.demo else state.pupil_of[player], chosen)
