from typing import Annotated

from spyn_api.http.codes import ADDED_TO, add_members, register

register(
    {
        400: {
            "unreadable_list": "The CSV can't be read, or holds no names.",
            "unclear_column": "It is unclear which column of the CSV holds the names.",
        },
        403: {
            "organiser_only": "This is for the league's organiser, or in most cases a deputy.",
            "not_a_member": "A league's games seat its active members alone.",
        },
        404: {
            "league_not_found": "No league has this id.",
            "member_not_found": "No member of this league has this id.",
            "adjustment_not_found": "The league has no such adjustment.",
            "round_not_found": "The league has no such round.",
            "table_not_found": "The round has no such table.",
        },
        409: {
            "league_full": "The league has as many members as it takes.",
            "too_many_rounds": "The league has as many rounds as it takes.",
            "too_many_adjustments": "The league has as many adjustments as it takes.",
            "tie_at_cut": "Equals are on both sides of a final's cut; see `members`.",
            "rounds_open": "A season ends only when all its rounds are closed.",
            "league_ended": "The league's season has ended.",
            "next_season_exists": "The league's next season has begun already.",
            "too_few_members": "A round seats two members or more.",
            "member_claimed": "Another account has claimed this member.",
            "member_not_claimed": "This needs a member whom an account has claimed.",
            "member_has_played": "A member who has been seated can only be made inactive.",
            "already_a_member": "The account has claimed another member of this league.",
            "already_seated": "The member has a seat in this game or round.",
            "seating_outdated": "The league changed while the round was being seated.",
            "results_missing": "A table of the round has no result.",
            "round_has_results": "Only the last round can be withdrawn, while it has no results.",
            "free_games_off": "The league counts only the games of its rounds.",
            "league_game": "A league decides who sits in its games, and on what terms.",
        },
    }
)
for operation in ("createGame", "joinGame", "addPlayer"):  # see `admission`
    ADDED_TO[operation] += [
        *("already_seated", "blocked", "free_games_off", "league_full", "league_game"),
        *("league_ended", "league_not_found", "not_a_member"),
    ]
add_members("tie_at_cut", members=Annotated[list[int], "With `tie_at_cut`: the equals' ids."])
