"""How a rendering is cut into regions."""

import htpy as h

from fracas.web.live.regions import outline, region


def roster(*names):
    return str(h.main[region(h.ol[[region(h.li[h.b[name]]) for name in names]])])


def test_each_region_is_emptied_and_can_be_filled_again():
    cut = outline(roster("Ana", "Bo", "Ana"))
    ol, ana, bo = cut.regions
    assert cut.html == f'<main><ol data-region="{ol}"></ol></main>'
    assert cut.regions == {
        ol: "".join(f'<li data-region="{id}"></li>' for id in (ana, bo, ana)),
        ana: "<b>Ana</b>",
        bo: "<b>Bo</b>",
    }
    items = [(ana, "Ana"), (bo, "Bo"), (ana, "Ana")]
    filled = [h.li(data_region=id)[h.b[name]] for id, name in items]
    assert cut.whole() == str(h.main[h.ol(data_region=ol)[filled]])


def test_a_change_gives_new_ids_only_to_the_regions_around_it():
    before, after = outline(roster("Ana", "Bo")), outline(roster("Ana", "Cy"))
    assert before.html != after.html
    assert [it for id, it in after.regions.items() if id in before.regions] == ["<b>Ana</b>"]


def test_a_regions_own_attributes_count_as_a_change():
    assert outline(region(h.p(data_click="1"))).html != outline(region(h.p(data_click="2"))).html


def test_text_that_looks_like_a_region_is_only_text():
    forged = str(region(h.p["Ana"]))
    cut = outline(region(h.div(title=forged)[forged, h.p(title=forged)]))
    assert list(cut.regions.values()) == [str(h.fragment[forged, h.p(title=forged)])]


def test_control_characters_are_replaced_at_every_depth():
    html = h.div["\x1b", region(h.p["\u202e", region(h.b["\ud800"])])]
    assert outline(str(html)).whole().count("\ufffd") == 3
