from tests.callers import Row, any_account, anyone
from tests.support.frontends import REQUEST

NO_FORM = [400] * 6  # these read no token, and the table sends JSON
ROWS = [
    Row("GET .well-known/oauth-authorization-server", [200] * 6),
    Row("POST api/v1/oauth/consents", any_account(201), body=REQUEST),
    Row("POST api/v1/oauth/device/find", anyone(404), body={"user_code": "AAAA-AAAA"}),
    Row("POST api/v1/oauth/device", NO_FORM),
    Row("POST api/v1/oauth/token", NO_FORM),
    Row("POST api/v1/oauth/revoke", NO_FORM),
]
