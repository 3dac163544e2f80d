from games.leagues.models import League, Member
from spyn_api.accounts import export

export.include("leagues_organised", League, by="organiser", fields=["id", "name", "created_at"])
export.include(
    "league_members",
    Member,
    fields=["league", "league__name", "name", "active", "claimed_at", "games", "wins"],
)
export.include("league_names_chosen", League, by="named_by", fields=["id", "name"])
export.include("member_names_chosen", Member, by="named_by", fields=["league", "name"])
