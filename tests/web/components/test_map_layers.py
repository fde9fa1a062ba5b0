"""The layers of a map."""

from fracas.web.components.map_layers import ground_layer


def test_the_grid_has_a_line_on_each_side_of_every_square():
    two_squares = ground_layer((-1, 3, 2, 1), (), ())
    down, across = "M-40 120v40M0 120v40M40 120v40", "M-40 120h80M-40 160h80"
    assert f'<path class="gridline" d="{down}{across}">' in two_squares
