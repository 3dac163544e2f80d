"""Whether accounts can still play: neither banned nor deleted."""

from collections.abc import Collection

from games.store.game import StoredGame
from spyn_api.accounts.models import Account, invalid_token
from spyn_api.db import sql

_SEATED = """
    SELECT id, app_id, ref, public, deleted_at, banned_until, app_banned_until
    FROM accounts_account WHERE id IN ({ids}) ORDER BY id {lock}
"""


def check(account_id: int) -> Account:
    return check_all([account_id])[account_id]


def check_all(account_ids: Collection[int]) -> dict[int, Account]:
    """Waits for a ban or a deletion that is under way, which would otherwise miss a new seat.

    The accounts have only the fields that a seat shows, and must not be saved.
    """
    lock = "FOR NO KEY UPDATE" if sql.on_postgres() else ""
    text = _SEATED.format(ids=sql.marks(len(account_ids)), lock=lock)
    accounts = {}
    for pk, app_id, ref, public, *times in sql.fetch(text, *account_ids) if account_ids else ():
        account = accounts[pk] = Account(pk=pk, app_id=app_id, ref=ref, public=bool(public))
        account.deleted_at, account.banned_until, account.app_banned_until = map(sql.as_time, times)
        account.check_standing()
    if len(accounts) < len(account_ids):
        raise invalid_token()
    return accounts


def accounts_of(game: StoredGame, *, lock: bool = False) -> set[int]:
    """Those in good standing among the host and the seated.

    With `lock`, it waits for a ban under way, and a later one waits for this transaction.
    """
    held = {game.host_id, *(player.account_id for player in game.seated())}
    accounts = Account.objects.filter(pk__in=held - {None}).order_by("pk")
    if lock:
        accounts = accounts.select_for_update(no_key=True)
    return {account.pk for account in accounts if account.is_active}
