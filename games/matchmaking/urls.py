from django.urls import path

from games.matchmaking import views

urlpatterns = [
    path("seeks", views.SeeksView.as_view()),
    path("seeks/<int:id>", views.SeekView.as_view()),
]
