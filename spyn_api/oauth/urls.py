from django.urls import path

from spyn_api.oauth.views import consent, standard

urlpatterns = [
    path(".well-known/oauth-authorization-server", standard.metadata),
    path("api/v1/oauth/consents", consent.ConsentsView.as_view()),
    path("api/v1/oauth/device/find", consent.FindDeviceView.as_view()),
    path("api/v1/oauth/device", standard.DeviceView.as_view()),
    path("api/v1/oauth/token", standard.TokenView.as_view()),
    path("api/v1/oauth/revoke", standard.RevokeView.as_view()),
]
