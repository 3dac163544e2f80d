def decide(game):
    turn = game["turn"]
    free = {at: face for at, face in enumerate(turn["faces"]) if at not in turn["kept"]}
    good = 6 if len(free) > 4 else 5
    keep = [at for at in free if free[at] >= good] or [max(free, key=free.get)]
    if len(keep) < len(free) and turn["total"] < 30:
        return {"action": "reroll", "keep": keep}
    lives = [player["life"] for player in game["players"]]
    strongest = max(turn["targets"], key=lambda seat: lives[seat], default=None)
    return {"action": "stand", "target": strongest}
