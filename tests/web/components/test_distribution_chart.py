"""The chart of a roll's odds."""

from fractions import Fraction

from fracas.web.components.charts import distribution_chart


def test_a_long_tail_is_cut_where_its_bars_vanish_unless_it_was_rolled():
    halving = {total: Fraction(1, 2**total) for total in range(1, 41)}
    # The eighth bar is 1/128 of the first, and the ninth 1/256.
    assert "from 1 to 8." in str(distribution_chart(halving, None))
    assert "from 1 to 20." in str(distribution_chart(halving, 20))
