from spyn_api.http.codes import register

register(
    {
        403: {"token_needed": "The request needs a token of the account's own, not an app's key."},
        409: {"too_many_subscriptions": "The account has as many push subscriptions as it may."},
    }
)
