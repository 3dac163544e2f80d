from spyn_api.http.codes import register

register(
    {
        404: {"seek_not_found": "You have no seek with this id. A seek is kept for a day."},
        409: {
            "seek_matched": "The seek has its match, so it is too late to withdraw it.",
            "too_many_seeks": "The caller has as many lasting seeks as an account can have.",
        },
    }
)
