from spyn_api.http.codes import register

register(
    {
        404: {
            "friend_not_found": "You have no friend or request with this id.",
            "invitation_not_found": "You have no open invitation with this id.",
        },
        409: {
            "cannot_befriend": "That player is yours, a bot, gone for good or blocked by you.",
            "request_declined": "That player declined your request less than a week ago.",
            "not_friends": "The other has yet to accept.",
            "too_many_friends": "You have as many friends and requests as you may.",
            "cannot_invite": "That friend has a seat in the game already.",
        },
    }
)
