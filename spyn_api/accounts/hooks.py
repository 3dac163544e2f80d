"""Where other apps take part in an account's life. Each adds to these in `AppConfig.ready`."""

from collections.abc import Callable

# Called with the id of an account that has been shut, outside any transaction. Each erases what
# it holds in short transactions, and is called again if the deletion was interrupted.
on_deletion: list[Callable[[int], None]] = []

# Called with the id of an account that has been banned, in the same way, to end what it has open.
on_ban: list[Callable[[int], None]] = []

# Called with the id of an account whose `public` has changed, in that transaction.
on_visibility_change: list[Callable[[int], None]] = []
