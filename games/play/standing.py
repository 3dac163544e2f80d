"""Whether accounts can still play: neither banned nor deleted."""

from games.store.game import StoredGame
from spyn_api.accounts.models import Account


def check(account_id: int) -> Account:
    """Waits for a ban or a deletion that is under way, which would otherwise miss a new seat."""
    account = Account.objects.select_for_update(no_key=True).get(pk=account_id)
    account.check_standing()
    return account


def accounts_of(game: StoredGame, *, lock: bool = False) -> set[int]:
    """Those in good standing among the host and the seated.

    With `lock`, it waits for a ban under way, and a later one waits for this transaction.
    """
    held = {game.host_id, *(member.account_id for member in game.seated())}
    accounts = Account.objects.filter(pk__in=held - {None}).order_by("pk")
    if lock:
        accounts = accounts.select_for_update(no_key=True)
    return {account.pk for account in accounts if account.is_active}
