from django.urls import path

from spyn_api.accounts.views import accounts, app_users, export, tokens

urlpatterns = [
    path("accounts", accounts.AccountsView.as_view()),
    path("accounts/me", accounts.OwnAccountView.as_view()),
    path("accounts/me/export", export.AccountExportView.as_view()),
    path("tokens", tokens.TokensView.as_view()),
    path("tokens/links", tokens.LinksView.as_view()),
    path("tokens/<int:id>", tokens.TokenView.as_view()),
    path("app/users", app_users.UsersView.as_view()),
    path("app/users/<ref>", app_users.UserView.as_view()),
    path("app/users/<ref>/tokens", app_users.UserTokensView.as_view()),
    path("app/users/<ref>/ban", app_users.UserBanView.as_view()),
]
