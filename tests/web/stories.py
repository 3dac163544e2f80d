"""Whole games that are played against more than one kind of server, or browser."""

from playwright.sync_api import expect

from tests.support.client import each


def a_second_phone_finishes_the_first_phones_game(ana, pepe):
    ana.tap("Keep score")
    ana.fill("Starting life of Ana", 12)
    ana.add_player("Pepe", 10)
    ana.add_player("Marta", 8)
    ana.tap("Start")
    ana.score(33)
    ana.page.get_by_role("button", name="show the invitation").click()
    link = ana.dialog.get_by_label("Link to this game").input_value()
    ana.confirm("Dismiss")

    pepe.page.goto(link)
    pepe.sees("Which one are you?")
    pepe.inspect("which-one")
    pepe.tap("Pepe")
    pepe.sees("Your turn")
    ana.sees("Pepe now plays from another phone")
    pepe.score(28)
    ana.sees_lives([12, 5, 8])
    ana.page.close()

    for total in (22, 18):  # Marta's turn, and Ana's
        pepe.score(total)
    pepe.sees("You win!")
    expect(pepe.page.locator(".player bdi")).to_have_text(["Ana", "Pepe", "Marta"])
    pepe.tap("Rematch")
    for name in ("Ana", "Pepe", "Marta"):
        pepe.fill(f"Starting life of {name}", 20)
    pepe.tap("Start")
    pepe.sees_lives([20, 20, 20])


def three_rounds_with_no_server_arrive_whole(ana, server, reload):
    """On a phone that has opened the site once, and has no account."""
    server.kill()
    reload()
    ana.tap("Keep score")
    for name in ("Bea", "Cris"):
        ana.fill("Another player", name)
        ana.tap("Add")
    rounds = [("Ana", [36, 28, 24]), ("Bea", [36, 22]), ("Bea", [24, 31, 36, 30, 32])]
    for number, (winner, totals) in enumerate(rounds):
        if number:
            ana.tap("Rematch")
        for name, life in {"Ana": 8, "Bea": 7, "Cris": 6}.items():
            ana.fill(f"Starting life of {name}", life)
        ana.tap("Start")
        ana.score(29)
        ana.tap("Undo")
        for total in totals:
            ana.score(total)
        ana.sees(f"{winner} wins!")
        reload()
    ana.sees("Waiting to be sent")

    server.start()
    reload()
    ana.sees("Scan to follow")
    ana.all_is_sent()
    games = ana.api.pages("/games?mine=true")[::-1]
    assert [[turn["total"] for turn in ana.api.turns(game)] for game in games] == [
        totals for _, totals in rounds
    ]
    assert [game["rematch"] for game in games] == [games[1]["id"], games[2]["id"], None]
    assert each(games[2], "wins") == [1, 2, 0]
