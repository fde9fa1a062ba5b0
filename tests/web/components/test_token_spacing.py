from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from fracas.web.components.token_spacing import ROOM, spread


@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(-60, 60), st.integers(-20, 20))))
def test_no_token_on_a_field_covers_another(crowd):
    everyone = tuple((str(at), side, (x, y)) for at, (side, x, y) in enumerate(crowd))
    places = spread(everyone, 88)
    assert len(places) == len(crowd) and all(places[name] == at for name, _, at in everyone[:1])
    for (x, y), (other_x, other_y) in combinations(places.values(), 2):
        assert abs(x - other_x) >= ROOM or abs(y - other_y) >= ROOM
