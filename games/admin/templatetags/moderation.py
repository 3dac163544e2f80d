from django import template

from games.admin import wording

register = template.Library()
register.filter("link", wording.link)
register.filter("game_link", wording.game_link)
register.filter("account_link", wording.account_link)
register.filter("about", wording.about)
register.filter("moment", wording.moment)
register.filter("ban_length", wording.ban_length)
register.filter("first_names", wording.first_names)
register.filter("what_changed", wording.what_changed)
register.filter("status_name", lambda status: wording.STATUSES[status])
register.filter("dice_name", lambda dice: wording.DICE[dice])
