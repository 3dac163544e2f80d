"""OAuth libraries that know nothing of Spyn sign in from its metadata alone."""

import subprocess
from urllib.parse import parse_qsl, urlsplit

import pytest
from requests_oauthlib import OAuth2Session

from tests.support.client import Client, ok

pytestmark = pytest.mark.sqlite

DEVICE = """
import * as oauth from "oauth4webapi";

const issuer = new URL(process.argv[1]);
const options = { algorithm: "oauth2", [oauth.allowInsecureRequests]: true };
const found = await oauth.discoveryRequest(issuer, options);
const server = await oauth.processDiscoveryResponse(issuer, found);
const client = { client_id: "A television" };
const as = [server, client, oauth.None()];

const asked = await oauth.deviceAuthorizationRequest(...as, { scope: "play" }, options);
const device = await oauth.processDeviceAuthorizationResponse(server, client, asked);
const poll = async () => oauth.processDeviceCodeResponse(
  server, client, await oauth.deviceCodeGrantRequest(...as, device.device_code, options));
const nextLine = () => new Promise((resolve) => process.stdin.once("data", resolve));

console.log(await poll().catch((refusal) => refusal.error));
console.log(device.user_code);
await nextLine();
const token = (await poll()).access_token;
console.log(token);
await nextLine();
await oauth.processRevocationResponse(await oauth.revocationRequest(...as, token, options));
"""


def test_requests_oauthlib_signs_in_by_a_code(server, monkeypatch):
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")  # the test's server has no TLS
    ana = Client.at(server.url).guest()
    metadata = ok(ana.http.get("/.well-known/oauth-authorization-server"))
    with OAuth2Session(
        "A script", redirect_uri="https://dice.example/", scope=["play"], pkce="S256"
    ) as session:
        session.trust_env = False
        address, _ = session.authorization_url(metadata["authorization_endpoint"])
        asked = dict(parse_qsl(urlsplit(address).query))
        back = ok(ana.send("POST", "/oauth/consents", asked), 201)["redirect_to"]
        session.fetch_token(metadata["token_endpoint"], authorization_response=back)
        game = ok(session.post(f"{server.url}/api/v1/games", json={}), 201)["game"]
    assert ana.read(game)["players"][0]["mine"]


@pytest.mark.needs("node", "npm")
def test_oauth4webapi_signs_a_device_in_and_out(server, node_modules):
    ana = Client.at(server.url).guest()
    command = ["node", "--input-type=module", "--eval", DEVICE, server.url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=node_modules.parent, **pipes) as node:
        lines = map(str.strip, node.stdout)
        assert next(lines) == "authorization_pending"
        ok(ana.send("POST", "/oauth/consents", {"user_code": next(lines)}), 201)
        print(file=node.stdin, flush=True)
        television = Client(ana.http, next(lines))
        assert ana.read(television.create())["players"][0]["mine"]
        node.communicate("\n")
    assert node.returncode == 0
    assert television.send("GET", "/accounts/me").status_code == 401
