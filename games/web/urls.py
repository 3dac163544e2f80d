from django.urls import path

from games.web import views

urlpatterns = [
    path("", views.page, name="client"),
    path("client/<version>/<path:name>", views.file, name="client_file"),
]
