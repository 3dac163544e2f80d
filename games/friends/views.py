import msgspec
from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.game_view import GameView
from games.api.queries import Query
from games.api.requests import Uuid
from games.friends import friendships, invitations, presence, shapes
from games.store.load import load_game
from spyn_api.http import fields
from spyn_api.http.limits import CHANGES, READS, Limit
from spyn_api.http.schema import ANY_CHANGE, describe_path, operation

INVITATIONS_PER_PAGE = 100

describe_path("/friends/{id}", int, "From `listFriends`.")
describe_path("/invitations/{id}", int, "From `listInvitations`.")

_NO_BODY = ["not_authenticated", "idempotency_key_reused"]


class FriendRequest(fields.Strict):
    game = Uuid(help_text="A game that you have both sat in.")
    player = fields.Integer(min_value=1, help_text="Their `id` in that game.")


class InviteRequest(fields.Strict):
    friend = fields.Integer(min_value=1, help_text="An `id` from `listFriends`.")


class InvitationsQuery(Query):
    before = serializers.IntegerField(
        min_value=1, max_value=2**62, required=False, help_text="From the `next` link of a page."
    )


class _FriendsView(GameView):
    permission_classes = [IsAuthenticated]
    scope = read_scope = "friends"

    def friend(self, friend_id: str) -> shapes.Friend:
        """A repeat reads it anew, since a stored answer holds no names."""
        for shown in shapes.show_friends(friendships.listed(self.caller.id).filter(pk=friend_id)):
            return shown
        raise friendships.not_found()


class FriendsView(_FriendsView):
    @operation(
        "listFriends",
        "Friends",
        responses={200: shapes.FriendPage},
        errors=["not_authenticated"],
        limit=READS,
    )
    def get(self, request: Request) -> Response:
        """List your friends, and the requests that you have sent and got."""
        rows = friendships.listed(self.caller.id).order_by("-pk")
        return Response(shapes.FriendPage(shapes.show_friends(rows), None))

    @operation(
        "askFriend",
        "Friends",
        request=FriendRequest,
        responses={201: shapes.Friend},
        errors=[
            *("game_not_found", "player_not_found", "not_a_player", "cannot_befriend"),
            *("request_declined", "too_many_friends", "friend_not_found", *ANY_CHANGE),
        ],
        limit=Limit("friend_requests", "friend_requests_by_address", shared=True),
    )
    def post(self, request: Request) -> Response:
        """Ask someone you have sat in a game with to be friends.

        If they have asked you already, this accepts.
        """
        body = self.body(FriendRequest)
        made = self.once(
            lambda: str(friendships.ask(self.caller, load_game(body["game"]), body["player"]).pk)
        )
        return Response(self.friend(made), 201)


class FriendView(_FriendsView):
    @operation(
        "acceptFriend",
        "Friends",
        responses={200: shapes.Friend},
        errors=["friend_not_found", "not_friends", "too_many_friends", *_NO_BODY],
        limit=CHANGES,
    )
    def put(self, request: Request, id: int) -> Response:
        """Accept a request. You then see each other's account, record and whether you're online."""
        return Response(self.friend(self.once(lambda: str(friendships.accept(self.caller, id).pk))))

    @operation(
        "removeFriend",
        "Friends",
        responses={204: OpenApiResponse(description="It is gone from both your lists.")},
        errors=["friend_not_found", *_NO_BODY],
        limit=CHANGES,
    )
    def delete(self, request: Request, id: int) -> Response:
        """Decline a request, withdraw your own, or end a friendship."""

        def end() -> str:
            friendships.end(self.caller, id)
            return ""

        self.once(end)
        return Response(status=204)


class InviteView(_FriendsView):
    @operation(
        "inviteFriend",
        "Friends",
        request=InviteRequest,
        responses={201: shapes.Invitation},
        errors=[
            *("game_not_found", "not_a_player", "host_only", "wrong_phase", "game_over"),
            *("friend_not_found", "not_friends", "cannot_invite", *ANY_CHANGE),
        ],
        limit=Limit("invitations", "invitations_by_address", shared=True),
    )
    def post(self, request: Request, id: str) -> Response:
        """Invite a friend to a waiting game. Host only.

        They can then join it by its id, and it waits seven days to start.
        """
        game_id = self.game_id()
        friend = self.body(InviteRequest)["friend"]

        def invite() -> str:
            made = invitations.invite(self.caller, game_id, friend)
            return msgspec.json.encode(shapes.show_invitation(made, self.caller.id)).decode()

        return Response(msgspec.json.decode(self.once(invite)), 201)


class InvitationsView(_FriendsView):
    @operation(
        "listInvitations",
        "Friends",
        parameters=[InvitationsQuery],
        responses={200: shapes.InvitationPage},
        errors=["not_authenticated"],
        limit=READS,
    )
    def get(self, request: Request) -> Response:
        """List the open invitations that you have sent and got."""
        found = invitations.open_for(self.caller.id).order_by("-pk")
        if before := self.query(InvitationsQuery).get("before"):
            found = found.filter(pk__lt=before)
        rows = list(found[: INVITATIONS_PER_PAGE + 1])
        shown = [shapes.show_invitation(row, self.caller.id) for row in rows[:INVITATIONS_PER_PAGE]]
        more = self.page_url(before=shown[-1].id) if len(rows) > len(shown) else None
        return Response(shapes.InvitationPage(shown, more))


class InvitationView(_FriendsView):
    @operation(
        "dropInvitation",
        "Friends",
        responses={204: OpenApiResponse(description="The invitation no longer opens the game.")},
        errors=["invitation_not_found", *_NO_BODY],
        limit=CHANGES,
    )
    def delete(self, request: Request, id: int) -> Response:
        """Decline an invitation, which its sender is told, or withdraw your own."""

        def drop() -> str:
            invitations.drop(self.caller, id)
            return ""

        self.once(drop)
        return Response(status=204)


class PresenceView(GameView):
    permission_classes = [IsAuthenticated]

    @operation(
        "getPresence",
        "Friends",
        responses={200: shapes.Presence},
        errors=["game_not_found", "not_a_player", "game_over", "not_authenticated"],
        limit=READS,
    )
    def get(self, request: Request, id: str) -> Response:
        """See which players are online, in a game that you sit in or that has just ended."""
        return Response(shapes.Presence(presence.online_in(self.game(), self.caller)))
