"""What people do on a league's screens."""

import re

from playwright.sync_api import expect


def show(phone, tab):
    phone.choose("Show", tab)


def select(phone, label, option):
    phone.dialog.get_by_label(label).select_option(label=option)


def table(phone, number):
    return phone.page.get_by_role("region", name=f"Table {number}")


def seated(phone, number):
    expect(table(phone, number)).to_be_visible()
    return set(table(phone, number).locator("li bdi").all_inner_texts())


def create(phone, name, where):
    phone.tap("New league")
    phone.fill("The league's name", name)
    select(phone, "Where you play", where)
    phone.confirm("Create")
    expect(phone.page.get_by_role("heading", name=name)).to_be_visible()
    (league,) = phone.api.get("/leagues")["results"]
    return league, f"/leagues/{league['id']}"


def paste(phone, names):
    show(phone, "Members")
    phone.fill("Names, one on each line", names)
    phone.tap("Add the names")


def add(phone, names):
    paste(phone, names)
    phone.confirm("Add")


def upload(phone, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    phone.page.get_by_label("Or a spreadsheet").set_input_files(file)


def claim(phone, league, name):
    phone.may_fail_with(404)  # no game has that code
    phone.fill("Code", league["code"].lower())
    phone.tap("Join")
    phone.tap("Claim my name")
    select(phone, "Your name on the list", name)
    phone.confirm("Join")
    phone.sees(f"You play as {name}.")


def change_member(phone, name, box):
    show(phone, "Members")
    phone.tap(f"Change {name}")
    phone.dialog.get_by_label(box).check()
    phone.confirm("Save")
    show(phone, "Rounds")


def enter_result(phone, number, names, note=""):
    phone.settle()
    table(phone, number).get_by_role("button", name="Enter a result").click()
    for place, name in enumerate(names, 1):
        select(phone, f"Place {place}", name)
    phone.fill("A note, for all to read", note)
    phone.confirm("Save")
    expect(table(phone, number).locator("ol li")).to_have_text(names)


def sees_standings(page, *lines):
    rows = page.locator(".standings tbody tr, .league-standings tbody tr")
    expect(rows).to_have_text([re.compile(r"\s*".join(["^", *line.split()])) for line in lines])


def visit(phone, league, client=None):
    """Opens the league's link, as this API client if one is given."""
    if client:
        phone.sign_in(client)
    phone.page.goto(f"{phone.url}/#/league/{league.id}/{league.code}")
    phone.sees("The Anchor")
