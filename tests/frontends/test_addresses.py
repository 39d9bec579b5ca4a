"""A laptop that moves between networks. Every "network" here is an address on loopback."""

import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from engine.errors import BadRequest
from engine.hosting.pacer import Pacer
from engine.hosting.plans import new_phones
from engine.hosting.runner import Runner
from engine.show.events import Showing
from engine.show.plan import Plan
from engine.store.rules.setups import find_setup
from frontends.phones.server import PhoneServer
from frontends.services.addresses import Adapter, own_addresses
from frontends.show.room_screens.lobby import join_address
from tests.support.hosting import console_of, host_of, room_of, type_lines
from tests.support.phones import LOOPBACK, Console, Phone, Room

HOME, SCHOOL, VPN = "127.0.0.2", "127.0.0.3", "127.0.0.4"
several_loopbacks = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only 127.0.0.1")


@pytest.fixture
def laptop(monkeypatch):
    """It is on whichever `networks` the test gives it, and always on a VPN."""

    def addresses():
        real = {address: Adapter("Wi-Fi", True) for address in laptop.networks}
        return real | {VPN: Adapter("Wintun", False), LOOPBACK: Adapter("loopback", False)}

    @contextmanager
    def serving(path=None, **flags):
        plan = Plan(phones=new_phones(port=0, pause=5), games=1)
        runner = (
            Runner.resume(path) if path else Runner.begin(find_setup("classic"), [], 1, None, plan)
        )
        with PhoneServer(runner, Pacer(runner), find_addresses=addresses, **flags) as server:
            yield Room(runner=runner), server
        runner.close()

    monkeypatch.delenv("DEALHOUSE_BIND")
    laptop = SimpleNamespace(networks=[SCHOOL], serving=serving)
    return laptop


@several_loopbacks
def test_a_show_that_is_resumed_before_the_wifi_is_back_returns_to_its_address(laptop):
    with laptop.serving() as (room, _server):
        ana = Phone(join_address(room.seen)).join("Ana")
    laptop.networks = []
    with laptop.serving(room.runner.path) as (room, server):
        server.check_address()
        assert "no network" in server.notices[-1]
        laptop.networks = [HOME, SCHOOL]
        server.check_address()
        assert ana.state["name"] == "Ana"


@several_loopbacks
def test_after_a_change_of_address_one_command_gives_the_class_its_seats_back(laptop):
    with laptop.serving() as (room, server):
        Phone(join_address(room.seen)).join("Ana")
        room.start()
        laptop.networks = []
        server.check_address()
        assert room.show.address.shown == SCHOOL  # the Wi-Fi may be back in a moment
        laptop.networks = [HOME]
        server.check_address()
        assert room.seen.showing is Showing.HOW_TO_JOIN and room.seen.is_paused
        assert any(f"http://{HOME}:" in notice for notice in server.notices)
        phone = Phone(join_address(room.seen))
        assert phone.request("join", {"name": "Ana"})[0] == 400
        type_lines(host_of(room.runner), "door", "seats")
        assert phone.request("state")[1]["names"] == ["Ana"]
        assert phone.join("ana").state["name"] == "Ana" and len(room.show.people) == 1
        assert Phone(join_address(room.seen)).request("join", {"name": "Ana"})[0] == 400


@several_loopbacks
def test_an_address_that_the_host_chose_is_kept_and_can_be_changed_in_mid_game(laptop):
    with laptop.serving() as (room, server):
        room.join("Ana")
        room.start()
        host = host_of(room.runner)
        host.server, console = server, console_of(host)
        console.press("j", "a")
        assert "firewall" in console.text
        console.click(next(one.id for one in console.screen.shortcuts() if VPN in one.label))
        server.check_address()
        assert Phone(join_address(room.seen)).join("Ben") and room.show.address.shown == VPN


@several_loopbacks
@pytest.mark.parametrize("is_from_environment", [False, True])
def test_an_address_that_was_given_is_the_only_one_ever_used(
    laptop, monkeypatch, is_from_environment
):
    if is_from_environment:
        monkeypatch.setenv("DEALHOUSE_BIND", LOOPBACK)
    with laptop.serving(bind=None if is_from_environment else LOOPBACK) as (room, _server):
        monkeypatch.delenv("DEALHOUSE_BIND", raising=False)
    with laptop.serving(room.runner.path) as (room, server):
        server.check_address()
        with pytest.raises(BadRequest, match=f"use only {LOOPBACK}"):
            server.move_to(SCHOOL)
        assert server.addresses() == {} and {one.listening for one in room.show.addresses} == {
            LOOPBACK
        }


@several_loopbacks
def test_resume_takes_an_address_and_a_port():
    Room("Ana").runner.close()
    with Console("resume", "--bind", HOME, "--port", 0) as console:
        assert console.address.startswith(f"http://{HOME}:")
        Phone(console.address).join("Ben")


@pytest.mark.parametrize(
    "name",
    [
        "PANGP Virtual Ethernet Adapter Secure",
        "GlobalProtect",
        "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64",
        "Fortinet SSL Adapter",
        "Wintun Userspace Tunnel",
        "bridge100",
        "utun4",
    ],
)
def test_no_vpn_or_virtual_machine_wins_the_qr_code(monkeypatch, name):
    def adapter(name, address):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])

    adapters = [adapter(name, "10.1.1.1"), adapter("Intel(R) Wi-Fi 6 AX201", "130.1.1.1")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert list(own_addresses()) == ["130.1.1.1", "10.1.1.1", LOOPBACK]


def test_the_qr_codes_quiet_zone_is_four_modules():
    rows = room_of(host_of(Room().runner)).screen.qr_code
    assert not any(map(any, rows[:4])) and rows[4][:5] == b"\0\0\0\0\1"
