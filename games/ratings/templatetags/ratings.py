from django import template

from games.ratings.models import RatingRow
from spyn_api.accounts.models import Account

register = template.Library()


@register.simple_tag
def standing_of(account: Account) -> RatingRow | None:
    return RatingRow.objects.filter(pk=account.pk).first()
