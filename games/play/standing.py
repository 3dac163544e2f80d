"""Whether accounts can still play: neither banned nor deleted."""

from collections.abc import Collection

from games.store.game import StoredGame
from spyn_api.accounts.models import Account, invalid_token


def check(account_id: int) -> Account:
    return check_all([account_id])[account_id]


def check_all(account_ids: Collection[int]) -> dict[int, Account]:
    accounts = _read(account_ids, lock=True)
    for account in accounts:
        account.check_standing()
    if len(accounts) < len(account_ids):
        raise invalid_token()
    return {account.pk: account for account in accounts}


def accounts_of(game: StoredGame, *, lock: bool = False) -> set[int]:
    """Those in good standing among the host and the seated."""
    held = {game.host_id, *(player.account_id for player in game.seated())}
    return {account.pk for account in _read(held - {None}, lock) if account.is_active}


def _read(ids: Collection[int | None], lock: bool) -> list[Account]:
    """The lock waits for a ban or a deletion under way, which would otherwise miss a new seat."""
    accounts = Account.objects.filter(pk__in=ids).order_by("pk")
    return list(accounts.select_for_update(no_key=True) if lock else accounts)
