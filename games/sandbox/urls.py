from django.urls import path

from games.sandbox import views
from spyn_api import urls

urlpatterns = [
    path("api/v1/sandbox/dice", views.DiceView.as_view()),
    path("api/v1/sandbox/clock", views.ClockView.as_view()),
    path("api/v1/sandbox/reset", views.ResetView.as_view()),
    *urls.urlpatterns,
]

handler400, handler404, handler500 = urls.handler400, urls.handler404, urls.handler500
