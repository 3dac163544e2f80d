from django.urls import path

from games.ratings import reporting, views

urlpatterns = [
    path("accounts/<int:id>", views.ProfileView.as_view()),
    path("accounts/<int:id>/history", views.HistoryView.as_view()),
    path("accounts/<int:id>/reports", reporting.AccountReportsView.as_view()),
    path("leaderboard", views.LeaderboardView.as_view()),
]
