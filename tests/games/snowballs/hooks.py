"""This game's part in the conformance suite."""

from tests.games.skirmishes import check_field, dress_field, shared_meddling


def dress(encounter, random):
    return dress_field(encounter, random, 1)


def meddle(fight, random):
    orders = shared_meddling(fight, random, [], "Scamp")
    return random.choice([one for one in orders if one["do"] != "set condition"])


def check(fight):
    check_field(fight, [one for one in fight.kids if not one.down])
