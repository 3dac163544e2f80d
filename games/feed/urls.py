from django.urls import path

from games.feed import views
from games.feed.webhooks import views as webhooks

urlpatterns = [
    path("feed", views.FeedView.as_view()),
    path("feed/stream", views.FeedStreamView.as_view()),
    path("app/webhooks", webhooks.WebhooksView.as_view()),
    path("app/webhooks/<uuid:id>", webhooks.WebhookView.as_view()),
    path("app/webhooks/<uuid:id>/resume", webhooks.ResumeView.as_view()),
    path("app/webhooks/<uuid:id>/test", webhooks.TestView.as_view()),
    path("app/webhooks/<uuid:id>/secret", webhooks.SecretView.as_view()),
]
