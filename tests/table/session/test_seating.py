import pytest

from tests.table.visitor import Visitor


@pytest.fixture
def host(app):
    return Visitor.with_trees_laid(app)


@pytest.fixture
def phone(app, host):
    return lambda: Visitor(app, host.id, is_host=False)


def test_a_seat_belongs_to_the_browser_that_took_it_even_while_it_looks_away(host, phone):
    first, second = phone().sit(0), phone()
    for _ in range(2):
        for other in (second, host):
            refused = other.post(f"{other.path}/seat", {"seat": 0}, 400)
            assert refused["message"] == "A’s seat is held by another device"
        first.sit(None)
    assert first.view["holders"] == ["here", "free", "free"]
    assert second.view["holders"] == ["taken", "free", "free"]


def test_only_the_host_frees_anothers_seat_and_everyone_is_told(host, phone):
    lost, rival = phone().sit(0), phone().sit(1)
    rival.free(0, 400)
    host.free(0)
    assert rival.view["seatNews"] == lost.view["seatNews"] == ["The host freed A’s seat"]
    assert (lost.view["seated"], lost.view["seat"]) == (False, None)


def test_a_freed_seat_goes_only_to_the_device_that_the_host_lets_in(host, phone):
    phone().sit(0)
    host.free(0)
    stranger, other, owner = (phone().sit(0) for _ in range(3))
    assert (owner.view["seat"], owner.view["holders"][0]) == (None, "freed")
    assert len(host.view["asking"]) == 3
    stranger.let_in(stranger, status=400)
    assert host.let_in(stranger, yes=False).view["asking"] == []
    assert host.let_in(owner).view["seat"] == 0
    assert (other.view["seat"], other.view["asking"], host.view["asking"]) == (None, [], [])
    assert other.view["seatNews"][-1] == "The host let a device into A’s seat"


@pytest.mark.parametrize("is_given_up", [False, True])
def test_a_seated_rival_cannot_take_a_seat_that_was_let_go(open_app, host, phone, is_given_up):
    lost, rival = phone().sit(0), phone().sit(1)
    (lost if is_given_up else host).free(0)
    host.sit(2)
    for restarted in (False, True):
        for seated in (rival, host):
            if restarted:
                seated.client.application = open_app()
            for borrowed in (False, True):
                wish = {"seat": 0, "borrowed": borrowed}
                assert seated.post(f"{seated.path}/seat", wish, 400)["kind"] == "seat-taken"
                assert seated.sit(None).view["holders"][0] == "barred"


def test_the_host_is_told_when_a_rival_gives_up_a_seat_to_ask_for_a_freed_one(host, phone):
    phone().sit(0)
    rival = phone().sit(1)
    host.free(0)
    rival.free(1)
    assert rival.sit(0).view["seat"] is None
    assert [request["formerly"] for request in host.view["asking"]] == [1]


def test_a_seat_taken_by_mistake_can_be_given_up(host, phone):
    mistaken = phone().sit(2)
    mistaken.free(2)
    assert host.view["seatNews"] == ["C’s seat was given up, and is free"]
    assert phone().sit(2).view["seat"] == 2


def test_no_phone_plays_for_a_held_seat_by_choosing_everyone(host, phone):
    phone().sit(0)
    assert "another device" in phone().sit(None).do("claim", 400, seat=0)["message"]
    host.do("claim", seat=0)
    phone().sit(None).do("agree", seat=1)


def test_seats_are_held_across_a_restart(open_app, host, phone):
    phone().sit(0)
    assert Visitor(open_app(), host.id).view["holders"] == ["taken", "free", "free"]


def test_a_crowd_of_onlookers_unseats_no_player(host, phone):
    player = phone().sit(0)
    for _ in range(60):
        phone().sit(None)
    assert player.view["seat"] == 0
