import pytest

from tests.campaign.tables import Table


@pytest.fixture
def table(tmp_path):
    table = Table(tmp_path / "campaign.fracas")
    yield table
    table.campaign.close()
