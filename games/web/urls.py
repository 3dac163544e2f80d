from django.urls import path

from games.web import views

urlpatterns = [
    path("", views.page, name="client"),
    path("service-worker.js", views.service_worker),
    path("client/<version>/<path:name>", views.file, name="client_file"),
]
