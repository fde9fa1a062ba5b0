"""How a turn works, in `rules`."""

import pytest

import fracas


def words(game, **options):
    return " ".join(f"{it.text} {it.ruling}" for it in fracas.rules(game, **options).turn)


@pytest.mark.parametrize("game", ["martin", "nezdriodel", "questfrp"])
def test_it_is_filled_in_and_comes_only_with_all_the_rules(game):
    assert words(game) and not set("{}[]") & set(words(game))
    assert not words(game, term="Attack") and not words(game, rulings=True)


def test_it_follows_house_rules(tmp_path):
    (rules := tmp_path / "rules.yaml").write_text(
        "game: martin\nhouse_rules:\n  combat: {Charging: {charge_damage: 9}}\n"
        "  settings: {Leaving Provokes: no, Two Attacks a Round: quick}\n"
    )
    printed, ours = words("martin"), words("martin", house_rules=rules)
    assert "-2 to hit and +6 damage" in printed  # page 19
    assert "-2 to hit and +9 damage" in ours
    assert "Stepping away" in printed and "Stepping away" not in ours
    assert "must both be quick" in ours and "must both be quick" not in printed


def test_a_figure_of_ours_is_marked_until_a_house_rule_replaces_it(tmp_path):
    (rules := tmp_path / "rules.yaml").write_text(
        "game: questfrp\nhouse_rules:\n  combat: {Round: {round_subphases: 40}}\n"
    )
    assert "Round of 30* subphases" in words("questfrp")
    assert "Round of 40 subphases" in words("questfrp", house_rules=rules)
