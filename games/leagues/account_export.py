from games.leagues.models import Adjustment, League, Member, Round, Table
from spyn_api.accounts import export

export.include("leagues_organised", League, by="organiser", fields=["id", "name", "created_at"])
export.include(
    "league_members",
    Member,
    fields=["league", "league__name", "name", "active", "deputy", "claimed_at", "games", "wins"],
)
export.include("league_names_chosen", League, by="named_by", fields=["id", "name"])
export.include("member_names_chosen", Member, by="named_by", fields=["league", "name"])
export.include("round_titles_written", Round, by="written_by", fields=["league", "number", "title"])
export.include("table_notes_written", Table, by="written_by", fields=["league", "note"])
export.include("adjustments_given", Adjustment, by="written_by", fields=["league", "note"])
