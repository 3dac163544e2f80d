from django import template

from games.ratings.models import Standing
from spyn_api.accounts.models import Account

register = template.Library()


@register.simple_tag
def standing_of(account: Account) -> Standing | None:
    return Standing.objects.filter(pk=account.pk).first()
