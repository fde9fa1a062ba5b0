"""Game terms that explain themselves."""

from fracas.gamekit.registry import find_game
from fracas.render.terms import explain, term


def test_only_a_name_that_has_a_meaning_is_marked():
    game = find_game("martin")
    assert term(game, "Grace") == '<span data-term tabindex="0">Grace</span>'
    assert term(game, "Zherae <b>") == "Zherae <b>"
    assert not hasattr(term(game, "Zherae <b>"), "__html__")
    assert "&lt;b&gt;" in term(game, "Zherae's <b>", "weapons")


def test_a_name_in_two_tables_is_explained_by_the_one_where_it_was_met():
    game = find_game("martin")
    assert explain(game, game.book, "Power", "abilities").startswith("Strength")
    assert explain(game, game.book, "Power", "expertise").startswith("Axes")
