"""Who is let in. Every request is to a server of the test's own, on loopback."""

import asyncio
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest

from referee.game import limits
from referee.phones import addresses, links
from tests.helpers import run

UNPLUGGED = "192.168.1.50"


def ask(served, path, form=None, **headers):
    connection = HTTPConnection("127.0.0.1", served.site.port, timeout=20)
    connection.request("POST" if form else "GET", path, urlencode(form or {}), headers)
    response = connection.getresponse()
    answer = SimpleNamespace(status=response.status, text=response.read().decode(), headers=response.headers)
    connection.close()
    return answer


def hand(served):
    return {"state": served.served.desk.state, "text": "b d 72", "once": "1"}


def test_only_the_scorekeepers_link_from_our_own_page_changes_anything(serve):
    served = serve()
    before, form, (board, keeper) = served.path.read_bytes(), hand(served), served.served.secrets
    assert served.server.socket.getsockname()[0] == "127.0.0.1"
    assert ask(served, served.board, form).status == 405
    for path in (f"/keep/{board}", f"/keep/{keeper[:-1]}", "/keep/%C3%A9", "/keep/", "/"):
        assert ask(served, path, form).status == 404
    for header in ({"Origin": "http://example.test"}, {"Origin": "null"}, {"Host": "example.test"}):
        assert ask(served, served.keeper, form, **header).status == 403
    assert ask(served, served.keeper, form | {"text": "x" * limits.REQUEST_BYTES}).status == 413
    for taps in ("{", "7", "[7]", "[" * 9000):
        assert ask(served, served.keeper, form | {"taps": taps}).status == 400
    assert served.path.read_bytes() == before
    assert ask(served, served.keeper, form, Origin=served.root).status == 200
    assert "score Bo Di 72" in served.path.read_text()
    assert keeper not in ask(served, served.board).text + served.path.read_text()


def test_only_the_organiser_can_print_or_send_a_long_list(serve_a_room):
    served = serve_a_room("--players", "Ann Bo Cy Di Ed", typed="draw\n")
    table = served.served.codes(served.keeper.rpartition("/")[2])[1].path
    assert [ask(served, f"{link}/print").status for link in (served.keeper, table, served.board)] == [
        200,
        404,
        404,
    ]
    long = {"text": "x" * limits.REQUEST_BYTES}
    assert [ask(served, link, long).status for link in (served.keeper, table)] == [200, 413]


def test_every_answer_has_the_policy(serve):
    served = serve()
    for path in (served.board, served.keeper, "/phone.js", "/nothing"):
        headers = ask(served, path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert headers["Referrer-Policy"] == "no-referrer"


def test_phones_that_drop_are_not_reported_and_others_are_still_let_in(serve, monkeypatch, caplog):
    loop = asyncio.ProactorEventLoop if sys.platform == "win32" else asyncio.SelectorEventLoop
    accept, errors = loop.sock_accept, [OSError(22, "The specified network name is no longer available")] * 3

    async def as_on_windows(self, listener):
        if not errors:
            return await accept(self, listener)
        self.call_exception_handler({"message": "Exception in callback", "exception": ConnectionResetError()})
        raise errors.pop()

    monkeypatch.setattr(loop, "sock_accept", as_on_windows)
    served = serve()
    assert (ask(served, served.board).status, errors, caplog.text) == (200, [], "")


def test_idle_connections_lock_nobody_out(serve, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 50)
    served = serve()
    with ExitStack() as held:
        for _ in range(160):
            held.enter_context(socket.create_connection(("127.0.0.1", served.site.port)))
        assert ask(served, served.board).status == 200


def test_a_page_has_only_the_codes_that_its_holder_may_pass_on(serve):
    served = serve()
    on_the_board, for_the_keeper = (
        ask(served, f"{link}/codes").text for link in (served.board, served.keeper)
    )
    assert (on_the_board.count("<svg"), served.keeper in on_the_board) == (1, False)
    assert (for_the_keeper.count("<svg"), 'fill="#fff"' in for_the_keeper) == (2, True)
    assert ask(served, "/keep/nobody/codes").status == 404


def test_links_outlast_a_restart_until_they_are_renewed(serve, tmp_path):
    (first := serve()).stop()
    second = serve(again=first)
    assert ask(second, first.keeper).status == 200
    second.served.renew(True)
    assert [ask(second, path).status for path in (first.board, first.keeper)] == [404, 404]
    assert min(map(len, second.served.secrets)) * 6 >= 128


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", tmp_path / "a.sheep", "--port", taken.getsockname()[1])
    assert (done.returncode, "is in use" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("interfaces", "said"),
    [
        ({"lo": "127.0.0.1"}, "on no network"),
        ({"lo0": "127.0.0.1", "en0": "192.0.0.2"}, "on no network"),
        (
            {"en5": "192.0.0.2", "ipsec0": "10.0.0.2", "ppp0": "10.0.0.3", "en0": "192.168.1.7"},
            "board:\nhttp://192.168.1.7:1/board/b",
        ),
        ({"docker0": "172.17.0.1", "lo": "127.0.0.1", "wlan0": "10.0.0.7"}, "http://10.0.0.7:1/board/b"),
        (
            {
                "WireGuard Tunnel": "10.8.0.2",
                "TAP-Windows Adapter V9": "192.168.9.6",
                "Marvell AVASTAR": "172.20.10.2",
            },
            "http://172.20.10.2:1/board/b",
        ),
        (
            {"Realtek PCIe GbE": UNPLUGGED, "Intel(R) Dual Band AC 8265": "172.20.10.2"},
            "http://172.20.10.2:1/board/b",
        ),
        ({"Intel(R) Wi-Fi 6": UNPLUGGED, "Realtek PCIe GbE": "10.0.0.7"}, "http://10.0.0.7:1/board/b"),
    ],
)
def test_the_address_comes_from_the_interfaces(monkeypatch, capsys, interfaces, said):
    adapters = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in interfaces.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "is_connected", lambda address: address != UNPLUGGED)
    links.print_links([links.Link("The board", "/board/b")], 1, lan=True)
    assert said in capsys.readouterr().out


def test_serve_prints_the_board_and_then_the_scorekeepers_link(start):
    screen = start("serve", "a.sheep", "--port", "0", "--players", "Ann Bo Cy Di Ed", sees="Ctrl-C stops it")
    assert re.findall(r"http://127.0.0.1:\d+/(\w+)/", screen.text) == ["board", "keep"]
    assert re.search(
        rb"\x1b\[(97;40|38;5;231;48;5;16)m(\xe2\x96\x88){37}", screen.bytes
    )  # white, and 4 wide all round


def test_other_commands_do_not_load_the_server():
    code = "import sys, referee.cli.main, referee.prompt.terminal; print({'uvicorn', 'starlette'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
