import sys

import pytest

from tests.scripts.checkout import Checkout


@pytest.fixture
def checkout(tmp_path):
    if sys.platform == "win32":
        pytest.skip("the stand-in tools are shell scripts, and the tests send signals")
    made = Checkout(tmp_path)
    yield made
    made.close()
