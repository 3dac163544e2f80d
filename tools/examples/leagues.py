from functools import partial

from tools.recorder import Recorder


def play(call: Recorder) -> None:
    member = call("createAccount", body={"name": "Leo"})["token"]
    call.token = organiser = call("createAccount", body={"name": "Marta"})["token"]
    league = call("createLeague", "A pub's season", {"name": "The Anchor", "dice": "table"})
    ask, code = partial(call, id=league["id"]), {"code": league["code"]}
    ask("updateLeague", "Points by place", {"points": [5, 3, 1]})
    added = ask("addMembers", "Three names", {"names": ["Ana", "Leo", "Eva"]})["results"]
    ana, leo, eva = (one["id"] for one in added)
    sheet = "Nombre;Teléfono\r\nÍñigo;600 000 001\r\n"
    ask("addMembers", "A preview", "1. Ana\n2. Íñigo\n", query={"preview": "true"})
    inigo = ask("addMembers", "A spreadsheet", sheet)["results"][0]["id"]
    ask("addMembers", "No header", "Ana;600 000 001\r\n", refused="unclear_column")
    ask("updateMember", "A dropout", {"active": False}, member=inigo)
    ask("removeMember", member=inigo)

    call.token = member
    call("findLeague", "By its code", code)
    ask("listMembers", "Nobody has claimed a name")
    call("joinLeague", "Claiming a name", code | {"member": leo})

    call.token = organiser
    ask("createRound", "Seated by hand", {"tables": [[ana, leo]]})
    ask("seatMember", "A late arrival", {"member": eva}, round=1, table=1)
    result = {"places": [leo, eva, ana], "note": "From the paper sheet"}
    ask("setTableResult", "Played on paper", result, round=1, table=1)
    ask("updateRound", "Closing", {"closed": True}, round=1)
    ask("withdrawTableResult", "A closed round", round=1, table=1, refused="result_locked")
    ask("getRound", "A closed round", round=1)
    ask("listRounds", "One round")
    penalty = ask("createAdjustment", "A penalty", {"member": eva, "points": -2, "note": "Late"})
    ask("listAdjustments", "One penalty")
    ask("createRound", "Two are level", {"final": True, "top": 2}, refused="tie_at_cut")
    ask("withdrawAdjustment", adjustment=penalty["id"])
    ask("createRound", "A final", {"final": True, "top": 2})
    ask("getStandings", "After a round")
    ask("getLeagueSheet", "The page")
    ask("getLeagueSheetCsv", "The standings")

    call.token = member
    ask("getLeague", "As a member with a table")
    ask("reportLeague", "A member's name", {"member": ana, "reason": "An insult"})
    call("listLeagues", "One league")

    call.token = organiser
    ask("updateMember", "A deputy", {"deputy": True}, member=leo)
    ask("changeLeagueCode", "A new code")
    ask("setTableResult", "The final", {"places": [eva, leo]}, round=2, table=1)
    ask("updateRound", "Closing the final", {"closed": True}, round=2)
    ask("updateLeague", "Ending the season", {"ended": True})
    call("createLeague", "The next season", {"name": "The Anchor, spring", "after": league["id"]})
