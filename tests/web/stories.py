"""Whole games that are played against more than one kind of server."""

from playwright.sync_api import expect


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
