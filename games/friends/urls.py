from django.urls import path

from games.friends import views

urlpatterns = [
    path("friends", views.FriendsView.as_view()),
    path("friends/<int:id>", views.FriendView.as_view()),
    path("invitations", views.InvitationsView.as_view()),
    path("invitations/<int:id>", views.InvitationView.as_view()),
    path("games/<id>/invitations", views.InviteView.as_view()),
    path("games/<id>/presence", views.PresenceView.as_view()),
]
