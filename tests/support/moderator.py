"""A signed-in user of the admin, in this process."""

from django.contrib.auth.models import Group
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from django.test import Client
from django.test.client import ClientHandler
from django.urls import reverse

from spyn_api import wsgi
from spyn_api.accounts.models import Account

PASSWORD = "seis dados y una vida"


class _Handler(ClientHandler):
    """Passes the client's requests to the production handler, whose middleware is loaded once."""

    def load_middleware(self):
        pass

    def get_response(self, request):
        return wsgi.application.get_response(request)


class Visitor(Client):
    """Django's client, which would leave connected what the `application` fixture disconnects."""

    def __init__(self, enforce_csrf_checks=False, **defaults):
        super().__init__(**defaults)
        self.handler = _Handler(enforce_csrf_checks)

    def request(self, **request):
        try:
            return super().request(**request)
        finally:
            request_started.disconnect(close_old_connections)
            request_finished.disconnect(close_old_connections)


class Moderator:
    def __init__(self, username="marta", *, superuser=False):
        self.account = Account.objects.create_superuser(username, PASSWORD)
        if not superuser:
            Account.objects.filter(pk=self.account.pk).update(is_superuser=False)
            self.account.groups.add(Group.objects.get(name="Moderators"))
        self.http = Visitor()
        self.http.force_login(self.account, "django.contrib.auth.backends.ModelBackend")

    def open(self, page, /, *ids, **query):
        response = self.http.get(reverse(f"admin:{page}", args=ids), query)
        assert response.status_code == 200
        return response

    def attempt(self, act, *ids, **form):
        return self.http.post(reverse(f"admin:{act}", args=ids), {"reason": "Abuse"} | form)

    def act(self, act, *ids, **form):
        response = self.attempt(act, *ids, **form)
        assert response.status_code == 302, response.context["form"].errors

    def ban(self, player, days=7):
        self.act("ban", player.account["id"], days=days)
