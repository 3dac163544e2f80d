from tests.callers import Row, any_account, anyone
from tests.support.moderator import PASSWORD

LOGIN = {"username": "marta", "password": PASSWORD}
ROWS = [
    Row("POST api/v1/accounts", anyone(201), body={"name": "Luz"}),
    Row("GET api/v1/accounts/me", any_account()),
    Row("PATCH api/v1/accounts/me", any_account(), body={"name": "Luz"}),
    Row("DELETE api/v1/accounts/me", any_account(204)),
    Row("GET api/v1/accounts/me/export", any_account()),
    Row("GET api/v1/tokens", any_account()),
    Row("POST api/v1/tokens", anyone(201), body=LOGIN),
    Row("POST api/v1/tokens/links", any_account(201)),
    Row("DELETE api/v1/tokens/<int:id>", [401, 404, 404, 204, 403, 404]),  # the host's
]
