from spyn_api.http.codes import register

register(
    {
        401: {
            "invalid_credentials": "The username or the password is wrong.",
            "invalid_link": "The link is used, expired or unknown.",
        },
        403: {"user_needed": "An app's key can do this only for a user, with `Spyn-User`."},
        409: {"username_taken": "Another account has this username."},
    }
)
register(
    {
        403: {
            "app_suspended": "The app that the caller is, or belongs to, is suspended.",
            "insufficient_scope": "The token's scopes lack this operation's `x-scope`.",
            "key_needed": "`Spyn-User` needs an app's key, and `/app` needs the key alone.",
        },
        404: {"user_not_found": "The app has no user with this `ref`."},
    },
    any_request=True,
)
