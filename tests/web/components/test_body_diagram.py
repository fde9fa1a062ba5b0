"""The diagram of a body."""

import re

from fracas.gamekit.registry import find_game
from fracas.web.components.body_diagram import body_diagram


def test_its_headings_explain_themselves():
    terms = re.findall(r"data-term[^>]*>(\w+)", body_diagram(find_game("questfrp")))
    assert terms == ["Location", "Armor", "Wounds"]
