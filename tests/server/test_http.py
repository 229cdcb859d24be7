# SPDX-License-Identifier: GPL-3.0-or-later
"""The page, the guards on Host and Origin, proxies, TLS and the command's flags."""

import http.client
import json
import os
import ssl
import subprocess
from urllib.parse import urlsplit

import pytest
from desktop import CLI, PATIENCE, ROOT
from playing import on_turn
from remote import Remote, Server
from websocket import WebSocketBadStatusException


def fetch(server, path, method="GET", context=None, **headers):
    address = urlsplit(server.url).netloc
    if context:
        connection = http.client.HTTPSConnection(address, timeout=PATIENCE, context=context)
    else:
        connection = http.client.HTTPConnection(address, timeout=PATIENCE)
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    with connection.getresponse() as response:
        response.body = response.read()
    return response


def upgrade_status(connect, **options):
    with pytest.raises(WebSocketBadStatusException) as caught:
        connect(**options)
    return caught.value.status_code


def test_the_page_is_served_under_a_strict_policy(server):
    page = fetch(server, "/?room=KXM47")
    assert page.body == (ROOT / "src/phone/index.html").read_bytes()
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    policy, own = page.headers["Content-Security-Policy"], urlsplit(server.url).netloc
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'self';")
    assert sources == {"'self'", "'none'", "data:", f"ws://{own}", f"wss://{own}"}
    assert fetch(server, "/", If_None_Match=page.headers["ETag"]).status == 304
    assert fetch(server, "/", "HEAD").body == b""


def test_a_file_comes_whole_whatever_part_is_asked_for(server):
    whole = fetch(server, "/").body
    for part in "0-1", "0-99999999", "-99999999", ",".join(["0-"] * 300):
        page = fetch(server, "/", Range=f"bytes={part}")
        assert (page.status, page.body) == (200, whole), part


def test_nothing_else_is_served(server):
    for path in "/server.xml", "/rooms/", "/../server.xml", "/%2e%2e/x", "//", "/%00", "/socket":
        assert fetch(server, path).status in (400, 404), path
    assert fetch(server, "/", "POST").status == 405


def test_a_language_without_a_catalogue_gets_english(server):
    for wanted in "tlh, en-GB;q=0.5", "../../x", "*", "":
        text = json.loads(fetch(server, "/text.json", Accept_Language=wanted).body)
        assert text == {"language": "en", "messages": {}}


def test_a_foreign_host_name_is_refused(server, connect):
    for host in "example.org", "localhost.example.org", "127.0.0.1.example.org:80":
        assert fetch(server, "/", Host=host).status == 421
        assert upgrade_status(connect, host=host, origin=f"http://{host}") == 421
    for host in "localhost:8080", "192.0.2.7", "[::1]:80":
        assert fetch(server, "/", Host=host).status == 200


def test_a_foreign_origin_is_refused(server, connect):
    own = server.url.rstrip("/")
    for origin in "http://example.org", "null", "http://127.0.0.1:1", own + ".example.org":
        assert upgrade_status(connect, origin=origin) == 403
    assert connect(origin=own).hello["canCreate"]


@pytest.mark.serve("--proxy-url", "https://example.org/words")
@pytest.mark.parametrize("prefix", ["", "words/"])
@pytest.mark.parametrize("host", ["example.org", "127.0.0.1"])
def test_a_proxy_may_keep_the_prefix_and_host_or_not(server, connect, prefix, host):
    page = fetch(server, "/" + prefix, Host=host)
    assert page.status == 200 and "wss://example.org;" in page.headers["Content-Security-Policy"]
    assert fetch(server, "/words", Host=host).headers["Location"] == "/words/"
    with Remote(server.url + prefix, host=host, origin="https://example.org") as ada:
        assert ada.create("main").room["url"] == f"https://example.org/words/?room={ada.code}"
    assert upgrade_status(connect, host=host, origin="https://example.com") == 403


def test_a_certificate_of_its_own(tmp_path, cleanup):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*make.split(), *names], check=True, capture_output=True)
    server = cleanup.enter_context(Server(tmp_path, "--certificate", certificate, "--key", key))
    assert server.url.startswith("https://127.0.0.1:")

    with pytest.raises((ConnectionError, http.client.HTTPException)):
        fetch(server, "/")
    with pytest.raises(ssl.SSLCertVerificationError):
        fetch(server, "/", context=ssl.create_default_context())
    assert fetch(server, "/", context=ssl.create_default_context(cafile=certificate)).status == 200

    trust = {"sslopt": {"ca_certs": certificate}}
    ada, bo = phones = [cleanup.enter_context(Remote(server.url, **trust)) for _ in range(2)]
    bo.join(ada.create("phone", "Ada").code, "phone", "Bo")
    ada.ask("set-game", game="crossword")
    ada.ask("start")
    on_turn(phones).take_turn()
    assert bo.resume().scene["log"]
    ada.ask("remove", device=bo.id)
    assert bo.read_to_end() == "removed"


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("", "needs --listen"),
        ("--listen 8080", "not an IP address and a port"),
        ("--listen 127.0.0.1:65536", "not an IP address and a port"),
        ("--listen 127.0.0.1:{port}", "already in use"),
        ("--listen 127.0.0.1:0 --folder {folder}", "Another server"),
        ("--listen 127.0.0.1:0 --folder {folder}/server.xml/x", "cannot be kept"),
        ("--listen 127.0.0.1:0 --proxy-url example.org", "not an address"),
        ("--listen 127.0.0.1:0 --key x", "goes with --certificate"),
        ("--listen 127.0.0.1:0 --certificate {folder}/server.xml", "cannot be used"),
        ("--listen 127.0.0.1:0 --max-rooms 0", "must be a number"),
    ],
)
def test_bad_flags_are_explained(server, connect, tmp_path, flags, cause):
    connect().create("main")  # by now its files are written
    words = flags.format(port=urlsplit(server.url).port, folder=server.folder).split()
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
    result = subprocess.run(
        [CLI, "serve", *words], capture_output=True, text=True, env=environment, timeout=PATIENCE
    )
    assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr
