"""Friends, invitations and push."""

from spyn_api.settings import rates

rates.declare(
    friend_requests="20/1h",
    friend_requests_by_address="400/1h",
    invitations="120/1h",
    invitations_by_address="1200/1h",
    push_subscriptions="60/1h",
    push_subscriptions_by_address="600/1h",
)
