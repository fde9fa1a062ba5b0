"""Plain words for a roll that somebody must make, for the web app and the terminal alike."""

import re

from fracas.campaign.views.models import AskedRoll, RequestView

_NOTATION = re.compile(r"(?P<dice>\d*d\d+)(?:rr(?:1|<(?P<least>\d+)))?(?P<keep>k[hl])?")
_KEPT = {"kh": "The highest die counts.", "kl": "The lowest die counts."}


def dice_to_pick_up(notation: str) -> tuple[str, str]:
    """Split a pool's notation, such as `2d20kh`, into the bare dice and any rule for them."""
    found = _NOTATION.fullmatch(notation)
    assert found is not None
    low = f"any die below {found['least']}" if found["least"] else "any 1"
    rules = [f"Roll {low} again." * ("rr" in notation), _KEPT.get(found["keep"], "")]
    return found["dice"], " ".join(filter(None, rules))


def split_kept_die(roll: str) -> tuple[str, str]:
    """Split a roll such as `2d20kl+9` into the die that counts, `d20+9`, and the rule for it."""
    found = _NOTATION.match(roll)
    if found is None or not found["keep"]:
        return roll, ""
    dice, rule = dice_to_pick_up(found[0])
    return dice[dice.index("d") :] + roll[found.end() :], f"Roll {dice}. {rule}"


def roll_in_words(request: RequestView, roll: AskedRoll) -> str:
    """Say what a hero rolls, adds and needs, or else how the roll has gone."""
    needed = f"{roll.target} or {'less' if request.rolls_under else 'more'}"
    if not roll.waiting:
        return f"Got {roll.total}, needing {needed}."
    if roll.dice is None:
        return f"Cannot roll just now: {roll.refusal}."
    dice, rule = dice_to_pick_up(roll.dice)
    terms = "".join(
        f" {'-' if one.value < 0 else '+'} {abs(one.value)} ({one.name})" for one in roll.modifiers
    )
    needing = "" if roll.target is None else f", for a total of {needed}"
    return f"Roll {dice}{terms}{needing}. {rule}".strip()
