import socket
from types import SimpleNamespace

import ifaddr
import pytest

from inkref.table.http.server import lan_addresses, listen
from inkref.table.session.store import open_store


def adapter(name, *addresses):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in addresses])


@pytest.fixture
def table(run, data, monkeypatch):
    """Runs the command up to the point where it would serve."""
    monkeypatch.setattr("inkref.cli.serving.serve", lambda *_: None)
    return lambda *options, status=0: run(
        "table", "--no-browser", "--data", data, "--port", 0, *options, status=status
    )


@pytest.mark.parametrize(("lan", "interface"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_beyond_loopback_only_when_asked(lan, interface):
    with listen(0, lan) as listener:
        assert listener.getsockname()[0] == interface


def test_a_busy_port_gets_a_clear_message(table):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        said = table("--port", port, status=1).stderr
    assert f"port {port} is busy" in said and "--port" in said


def test_a_second_table_cannot_share_the_folder(table, data):
    with open_store(data, {}):
        assert "another “inkref table” is using this folder" in table(status=1).stderr
    table()


def test_a_damaged_save_is_a_warning(table, data, write):
    write(data / "table" / "old.json", "{")
    assert "old.json: warning: this saved game is damaged" in table().stderr


def test_bad_content_and_house_rules_are_reported_together(table, write):
    rules = write("mine/official-rules.yaml", "rules: [{id: a, tree: Mauve}]")
    said = table("--content", rules.parent, "--house", "judge=me", status=1).stderr
    assert "no card “Mauve”" in said and "“me” is not a choice" in said


def test_a_data_folder_that_is_a_file_is_reported(table, write):
    assert "cannot use this file" in table("--data", write("file", ""), status=1).stderr


def test_the_invitation_has_a_qr_code_and_outlasts_a_restart(table, monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("wlan0", "192.168.1.20")])
    first, second = table("--lan").stdout, table("--lan").stdout
    assert "join at http://192.168.1.20:" in first and "█" in first
    assert first.splitlines()[0].partition("key=")[2] in second.split("key=")[1].split()


def test_with_no_network_it_says_so_and_still_serves(table, monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("lo", "127.0.0.1")])
    assert "on no network" in table("--lan").stderr


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    adapters = [
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.3"),
        adapter("wlan0", ("fe80::1", 0, 3), "10.0.0.7"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["10.0.0.7", "172.17.0.1"]


def test_a_misnamed_content_file_is_a_warning(table, write):
    write("mine/clause.yaml", "add: []")
    assert "Rename it to clauses.yaml" in table("--content", "mine").stderr
