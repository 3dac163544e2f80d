from games.ratings import models
from spyn_api.accounts import export

export.include(
    "rating",
    models.RatingRow,
    fields=["mean", "deviation", "games", "played_at", "qualified", "barred"],
)
export.include(
    "rating_steps", models.RatingStep, fields=["result__game_id", "ended_at", "mean", "deviation"]
)
export.include("hard_decisions", models.HardDecisions, fields=["result__game_id", "met", "missed"])
