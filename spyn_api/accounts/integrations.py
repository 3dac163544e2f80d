"""Apps: backends with users of their own. An app is an account, and its keys are its tokens."""

from django.db import IntegrityError, transaction

from spyn_api.accounts.actor import Actor
from spyn_api.accounts.authentication import is_ref, user_not_found
from spyn_api.accounts.deletion import banned_ref
from spyn_api.accounts.models import Account, check_names
from spyn_api.db.folding import named
from spyn_api.db.transaction import write_transaction
from spyn_api.refusal import Refusal


def create_app(name: str) -> tuple[Account, str]:
    """Returns the app's account and its first key."""
    with write_transaction():
        app = Account.objects.create_guest(name)
        app.app = app
        app.save(update_fields=["app"])
        return app, app.issue_token()


def check_is_app(actor: Actor) -> None:
    if not actor.is_app:
        raise Refusal("key_needed", "This route is for apps. Send an app's key, with no Spyn-User.")


def check_is_user(actor: Actor) -> None:
    """A key that leaks must not be enough to take the app over, or to lock its owner out."""
    if actor.is_app:
        raise Refusal(
            "user_needed", "An app's key can't do this to its own account. Send Spyn-User too."
        )


def find_user(app_id: int, ref: str, *, lock: bool = False) -> Account:
    users = Account.objects.select_for_update(no_key=True) if lock else Account.objects.all()
    if is_ref(ref) and (user := users.filter(app=app_id, ref=ref).first()):
        return user
    raise user_not_found()


def put_user(app_id: int, ref: str, name: str) -> bool:
    """Makes the user or renames it, in the caller's transaction. Returns whether it is new."""
    users = Account.objects.select_for_update(no_key=True).filter(app=app_id)
    while (user := users.filter(ref=ref).first()) is None:
        try:
            with transaction.atomic():
                _create_user(app_id, ref, name)
        except IntegrityError:
            if not users.filter(ref=ref).exists():  # or else another request has just made it
                raise
        else:
            return True
    if user.name != name:
        check_names(user.pk, [name])
        users.filter(pk=user.pk).update(**named(name))
    return False


def _create_user(app_id: int, ref: str, name: str) -> None:
    user = Account(name=name, app_id=app_id, ref=ref)
    user.set_unusable_password()
    user.save()
    # Looked for after the insert, which waits for a deletion of this ref that is under way.
    earlier = Account.objects.filter(app=app_id, ref=banned_ref(ref))
    if banned_until := earlier.values_list("banned_until", flat=True).first():
        Account.objects.filter(pk=user.pk).update(banned_until=banned_until)
        earlier.update(ref=None)
