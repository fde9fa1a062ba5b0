import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test reaches the campaigns of whoever runs it."""
    monkeypatch.setenv("FRACAS_HOME", str(tmp_path / "data folder"))
    monkeypatch.delenv("FRACAS_GM_KEY", raising=False)
