"""These tests are short by default. `dev.py soak` runs them in full, with `--share 1`."""

import pytest


@pytest.fixture
def times(request):
    return lambda short, full: max(short, round(full * request.config.getoption("--share")))


@pytest.fixture
def seed(request):
    return request.config.getoption("--seed")
