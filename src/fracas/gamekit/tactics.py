"""The tactics that every game offers."""

from fracas.engine.actions import Tactic
from fracas.gamekit.expert.tactic import Expert, KnownSpecials, MovesToTry

SMART = "Plays as a good player would, with everything on its sheet."
BASIC = "Goes for the nearest foe and hits it, with nothing optional."
CASUAL = "Our model of a newcomer, not measured from people: plain attacks, and heals when hurt."
TEMPERAMENTS = {
    "reckless": "Rushes in, and gives up nothing for its own safety.",
    "cautious": "Lets the foe come to it, and looks after itself first.",
    "bully": "Picks on the foe with the least health left.",
    "craven": "Flees when it is losing.",
}


def tactics_of(
    smart: type[Tactic],
    basic: type[Tactic],
    casual: type[Tactic],
    moves_to_try: MovesToTry | None = None,
    known_specials: KnownSpecials | None = None,
) -> dict[str, Tactic]:
    """Build a game's tactics by name, `smart` first. Each temperament is a kind of `smart`."""
    tempered = [smart(name, summary) for name, summary in TEMPERAMENTS.items()]
    plain = [smart("smart", SMART), basic("basic", BASIC), casual("casual", CASUAL)]
    return {
        one.name: one for one in (*plain, Expert(plain[0], moves_to_try, known_specials), *tempered)
    }
