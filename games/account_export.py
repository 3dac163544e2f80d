from games import models
from spyn_api.accounts import export

export.include(
    "games",
    models.Participation,
    fields=["game", "game__status", "watching", "created_at", "ended_at"],
)
export.include("hosted_games", models.Game, by="host", fields=["id"])
export.include("titles", models.Game, by="titled_by", fields=["id", "title"])
export.include("seats", models.Seat, fields=["game", "player__number", "player__name"])
export.include("names_chosen", models.Player, by="named_by", fields=["name"])
export.include("former_names_chosen", models.FormerName, by="named_by", fields=["name", "until"])
export.include("blocks", models.Block, fields=["id", "name"])  # not whose account that is
export.include(
    "results",
    models.Placing,
    fields=[
        *("result__game_id", "result__ended_at", "seat", "place", "damage_dealt", "counted"),
        *("resigned", "timed_out", "giveaway", "rating_change"),
    ],
)

export.leave_out(models.Event, "A log is its game's. `games` lists those, and each has an export.")
export.leave_out(models.UndoPoint, "It repeats a part of the log.")
