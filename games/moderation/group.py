"""The Moderators group. `migrate` sets its permissions, since no migration can: Django creates
permissions only afterwards."""

from typing import Any

from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections
from django.db.models import Model, Q

NAME = "Moderators"

viewable: set[type[Model]] = set()  # every model that the admin has pages for


def install(using: str, **kwargs: Any) -> None:
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return
    granted = Q(content_type__app_label="moderation")
    for meta in (model._meta for model in viewable):
        create_permissions(meta.app_config, verbosity=0, using=using)
        granted |= Q(content_type__app_label=meta.app_label, codename=f"view_{meta.model_name}")
    group, _ = Group.objects.using(using).get_or_create(name=NAME)
    group.permissions.set(Permission.objects.using(using).filter(granted))
