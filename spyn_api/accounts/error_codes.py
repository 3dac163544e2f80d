from spyn_api.http.codes import register

register(
    {
        401: {"invalid_credentials": "The username or the password is wrong."},
        409: {"username_taken": "Another account has this username."},
    }
)
