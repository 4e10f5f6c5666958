"""A browser plays through nginx with TLS, set up by the manual's own example."""

import re
import shlex
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import aiohttp

from lastcard.server.web.door import JOINED
from tools.hosting import CODE, store_table, wait_until
from tools.programs import installed
from tools.setups import position
from tools.ssh import free_port
from tools.web_client import WebPlayer

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
SURROUNDINGS = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    {example}
}}
"""
"""Like Debian's own configuration, this keeps both logs unless a site says otherwise."""


def example(pattern, replacements):
    text = re.search(pattern, MANUAL, re.DOTALL)[1]
    for written, here in replacements.items():
        assert written in text
        text = text.replace(written, str(here))
    return text


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, room_port):
    """Run the example on loopback, and give a TLS context that trusts its throwaway certificate."""
    folder.mkdir()
    request = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem -subj /CN=127.0.0.1"
    command = [installed("openssl"), *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    replacements = {
        "127.0.0.1:8000": f"127.0.0.1:{room_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/cards.example.org": folder,
        "cards.example.org": "127.0.0.1",
    }
    (folder / "nginx.conf").write_text(SURROUNDINGS.format(example=example(r"```nginx\n(.*?)```", replacements)))
    with (folder / "stderr.log").open("w") as log:
        command = [installed("nginx", "/usr/sbin/nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        process = subprocess.Popen(command, stderr=log)
    try:
        wait_until(lambda: process.poll() is not None or is_listening(port))
        assert process.poll() is None, (folder / "stderr.log").read_text()
        yield ssl.create_default_context(cafile=folder / "fullchain.pem")
    finally:
        process.terminate()
        process.wait()


async def test_a_browser_joins_a_key_and_wins_through_nginx_and_no_log_has_the_tables_code(server, tmp_path):
    port, room_port = free_port(), free_port()
    url = f"https://127.0.0.1:{port}"
    replacements = {"port 8000": f"port {room_port}", "0.0.0.0": "127.0.0.1", "https://cards.example.org": url}
    flags = shlex.split(example(r"lastcard serve ([^\n]*--web-proxy[^\n]*)", replacements))
    people = {"Bob": server.add_player("Bob"), "Ann": server.add_player("Ann")}
    store_table(server.data, position("R1", "R4 R6", discard="R5", draw="B2 B3 B4 B6", target=1), people)
    server.start(*flags)
    assert server.url == url

    with nginx(tmp_path / "nginx", port, room_port) as tls:
        connector = aiohttp.TCPConnector(ssl=tls, local_addr=("127.0.0.2", 0))
        async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as http:
            async with http.get(f"{url}/t/{CODE}") as page:
                assert page.ok and "Lastcard" in await page.text()
            async with http.post(f"{url}/cookie", headers={"Origin": url}) as answer:
                (cookie,) = answer.cookies.values()
                assert cookie["secure"]

            over_ssh = server.connect("Bob")
            over_ssh.click("Options")
            over_ssh.click("BROWSER")
            join_code = over_ssh.until(lambda: re.search(r"[A-Z]{4}-[A-Z]{4}", over_ssh.text))[0]
            bob = await WebPlayer(http, url, "", X_Forwarded_For="192.0.2.1").load_page()
            assert await bob.join(join_code) == JOINED

            ann = server.connect("Ann")
            ann.click("RETURN")
            await (await bob.connect(f"t/{CODE}")).see("Your turn")
            x, y = bob.find("R1")
            await bob.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")
            await bob.see("people again?")
            ann.see("people again?")

            # It is a request that fails which nginx writes to its error log, with its address and its referrer.
            server.process.terminate()
            server.process.wait()
            for path in (f"/t/{CODE}", f"/ws/t/{CODE}", "/page/page.js"):
                async with http.get(url + path, headers={"Referer": f"{url}/t/{CODE}"}) as answer:
                    assert answer.status == 502

    logs = {path.name: path.read_text() for path in (server.log, *tmp_path.glob("nginx/*.log"))}
    assert {"error.log", "access.log"} < set(logs)
    assert [name for name, text in logs.items() if CODE in text or join_code in text or bob.secret in text] == []
    # The room knows the visitor's true address, and not the one that they claimed.
    assert "127.0.0.2" in logs["log"] and "192.0.2.1" not in logs["log"]
