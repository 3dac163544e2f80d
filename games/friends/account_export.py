from games.friends.models import Friend, Invitation
from spyn_api.accounts import export

# Not `other`, which would tell whose seat a request went to.
export.include("friends", Friend, fields=["id", "status", "changed_at", "wins", "losses"])
export.include("invitations", Invitation, by="friend__account", fields=["id", "game", "friend"])
