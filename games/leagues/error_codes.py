from spyn_api.http.codes import ADDED_TO, register

register(
    {
        400: {
            "unreadable_list": "The CSV can't be read, or holds no names.",
            "unclear_column": "It is unclear which column of the CSV holds the names.",
        },
        403: {
            "organiser_only": "Only the league's organiser may do this.",
            "not_a_member": "A league's games seat its active members alone.",
        },
        404: {
            "league_not_found": "No league has this id.",
            "member_not_found": "No member of this league has this id.",
            "round_not_found": "The league has no such round.",
            "table_not_found": "The round has no such table.",
        },
        409: {
            "league_full": "The league has as many members as it takes.",
            "too_many_rounds": "The league has as many rounds as it takes.",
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
        *("league_not_found", "not_a_member"),
    ]
