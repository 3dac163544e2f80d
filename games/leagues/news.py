"""Telling members what happens in their league."""

from collections.abc import Mapping
from uuid import UUID

from games.leagues.models import League
from games.play import news


def tell(
    kind: news.NewsType, league: League, told: Mapping[int | None, UUID | None], by: int | None
) -> None:
    """`told` has each member's account, if any, with the game that the news is about."""
    items = [
        news.News(kind, [account], by, game, league.pk)
        for account, game in told.items()
        if account and account != by
    ]
    if items:
        news.publish(*items)
