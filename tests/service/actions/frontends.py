"""Third-party frontends sign in, play, reach for the account and are removed."""

from spyn_api.accounts.models import Token, digest_of
from tests.service.registry import action, invariant, refusal
from tests.service.world import Call
from tests.support import frontends


def _signed_in(world):
    return world.pick(one for one, stands in world.notes["frontends"].items() if stands)


@action(races=False)
def sign_a_frontend_in(world):
    owner = world.person()
    if world.sometimes():
        consent = world.prepare(owner, "POST", "/oauth/consents", frontends.REQUEST)
        answer = frontends.exchange(owner, frontends.query_of(consent)["code"])
    else:
        asked = frontends.device(owner)
        world.prepare(owner, "POST", "/oauth/consents", {"user_code": asked["user_code"]})
        answer = frontends.poll(owner, asked)
    world.notes["frontends"][frontends.signed_in(owner, answer)] = True


@action()
def frontend_acts(world):
    requests = [
        ("POST", "/games", {}),
        ("POST", "/leagues", {"name": "Pub"}),
        ("DELETE", "/accounts/me"),
    ]
    return Call(_signed_in(world), *world.pick(requests))


@action(races=False)
def remove_a_frontend(world):
    page = _signed_in(world)
    owner = world.pick(one for one in world.able() if one.account["id"] == page.account["id"])
    token = world.pick(Token.objects.filter(digest=digest_of(page.token)))
    world.notes["frontends"][page] = False
    return Call(owner, "DELETE", f"/tokens/{token.pk}")


@action()
def export_account(world):
    world.prepare(world.person(), "GET", "/accounts/me/export")


@refusal("insufficient_scope")
def caller_is_a_frontend(call):
    token = Token.objects.filter(digest=digest_of(call.caller.token or "")).first()
    return call.path != "/games" and token and token.scopes


@invariant
def a_frontend_works_while_its_owner_does_and_wants_it(world):
    able = {one.account["id"] for one in world.able()}
    for page, stands in world.notes["frontends"].items():
        works = page.send("GET", "/accounts/me").is_success
        assert works == (stands and page.account["id"] in able)
