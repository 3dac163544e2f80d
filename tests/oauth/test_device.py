from tests.accounts.test_scopes import later
from tests.http.test_rate_limits import limit, limited  # noqa: F401
from tests.support.client import ok, refused
from tests.support.frontends import device, error, exchange, form, poll, signed_in


def answer(caller, asked, **more):
    return caller.send("POST", "/oauth/consents", {"user_code": asked["user_code"], **more})


def test_a_device_waits_for_consent_and_gets_one_token(ana, nobody):
    asked = device(nobody)
    assert (
        asked["verification_uri_complete"]
        == f"http://testserver/device?user_code={asked['user_code']}"
    )
    assert [error(poll(nobody, asked)) for _ in range(2)] == ["authorization_pending", "slow_down"]
    with later(seconds=asked["interval"]):
        assert error(poll(nobody, asked)) == "authorization_pending"
    typed = {"user_code": f" {asked['user_code'].lower().replace('-', ' ')} "}
    found = ok(nobody.send("POST", "/oauth/device/find", typed))
    assert found == {"client": "Dice bot", "scopes": ["read", "play"]}
    assert ok(answer(ana, typed), 201) == {}
    assert error(poll(nobody, asked, "Another bot")) == "invalid_grant"
    assert error(exchange(nobody, asked["device_code"], client_id="Dice bot")) == "invalid_grant"
    signed_in(ana, poll(nobody, asked)).create()
    assert error(poll(nobody, asked)) == "invalid_grant"
    assert ana.pages("/tokens")[0]["client"] == "Dice bot"


def test_the_first_answer_stands(ana, eva):
    asked = device(ana)
    for _ in range(2):
        ok(answer(ana, asked), 201)
    refused(answer(eva, asked), 404, "code_not_found")
    refused(answer(eva, asked, approve=False), 404, "code_not_found")
    assert signed_in(ana, poll(ana, asked)).get("/accounts/me")["name"] == "Ana"


def test_a_device_hears_that_it_was_denied_or_is_too_late(ana, nobody):
    denied, late = device(nobody), device(nobody)
    ok(answer(nobody, denied, approve=False), 201)
    refused(answer(ana, denied), 404, "code_not_found")
    assert error(poll(nobody, denied)) == "access_denied"
    with later(minutes=10):
        refused(answer(ana, late), 404, "code_not_found")
        assert error(poll(nobody, late)) == "expired_token"


def test_a_device_needs_a_name_that_can_be_shown_and_known_scopes(nobody):
    for name in ("", "x" * 201, "bot\u202e"):
        assert error(form(nobody, "device", client_id=name)) == "invalid_client"
    assert error(form(nobody, "device", client_id="Bot", scope="full")) == "invalid_scope"


def test_wrong_codes_are_limited_as_join_codes_are(ana, limit):  # noqa: F811
    asked, wrong = device(ana), {"user_code": "AAAA-AAAA"}
    limit(wrong_codes=2)
    refused(ana.send("POST", "/oauth/device/find", wrong), 404, "code_not_found")
    refused(answer(ana, wrong), 404, "code_not_found")
    limited(answer(ana, asked))
