from django.urls import path

from games.moderation import views

urlpatterns = [path("games/<id>/reports", views.ReportsView.as_view())]
