from games.matchmaking.models import Seek
from spyn_api.accounts import export

export.include(
    "seeks", Seek, fields=["id", "terms", "rating", "status", "starts_at", "game_id", "missed_at"]
)
