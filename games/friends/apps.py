from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "games.friends"

    def ready(self) -> None:
        from games.friends import friendships, invitations, records  # these need the models
        from games.jobs import outbox
        from games.play import hooks
        from spyn_api.accounts.hooks import on_ban, on_deletion

        outbox.consumers.append(records.consume)
        hooks.on_block.append(friendships.after_block)
        hooks.invitations.append(invitations.take_up)
        hooks.profile_readers.append(friendships.are_friends)
        on_ban.append(friendships.withdraw_requests)
        on_deletion.append(friendships.erase)
