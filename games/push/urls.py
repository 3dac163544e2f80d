from django.urls import path

from games.push import views

urlpatterns = [
    path("push/key", views.KeyView.as_view()),
    path("push/subscriptions", views.SubscriptionsView.as_view()),
    path("push/subscriptions/<int:id>", views.SubscriptionView.as_view()),
]
