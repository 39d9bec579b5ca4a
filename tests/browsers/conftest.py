"""Browsers are slow to start, so tests share them. Each show has cookies and storage of its own."""

import pytest

from tests.browsers.engines import ENGINES, started
from tests.browsers.shows import quick_show
from tests.support.relay import Relay


@pytest.fixture(
    scope="package",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ENGINES],
)
def engine(request):
    return request.param


@pytest.fixture(scope="package")
def first_browser(engine):
    with started(engine) as browser:
        yield browser


@pytest.fixture(scope="package")
def second_browser(engine):
    with started(engine) as browser:
        yield browser


@pytest.fixture
def phone(first_browser):
    yield first_browser
    first_browser.put_away()


@pytest.fixture
def other_phone(second_browser):
    yield second_browser
    second_browser.put_away()


@pytest.fixture
def phone_without_storage(engine):
    with started(engine, blocks_storage=True) as browser:
        yield browser
        browser.put_away()


@pytest.fixture
def room():
    with quick_show() as room:
        yield room


@pytest.fixture
def relay(room):
    with Relay(room) as relay:
        yield relay
