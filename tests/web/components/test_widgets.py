"""Buttons, which are cached, and so must not be taken for one another."""

from markupsafe import Markup

from fracas.web.components.widgets import button


def test_a_label_stays_text_after_a_button_with_the_same_markup():
    assert "<b>Ana</b></button>" in str(button(Markup("<b>Ana</b>"), {}))
    assert "&lt;b&gt;Ana&lt;/b&gt;</button>" in str(button("<b>Ana</b>", {}))


def test_buttons_that_look_alike_keep_their_own_handlers():
    first, second = (str(button("Go", {"data-click": number})) for number in "12")
    assert first == '<button type="button" class="button" data-click="1">Go</button>'
    assert second == '<button type="button" class="button" data-click="2">Go</button>'
