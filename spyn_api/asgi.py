from spyn_api.wsgi import application as django_application

# isort: split
from importlib import import_module

from django.conf import settings
from django.utils.module_loading import autodiscover_modules

from spyn_api.jobs.scheduler import scheduling
from spyn_api.server.gateway import Gateway
from spyn_api.server.huge_pages import collapsing
from spyn_api.server.loops import services

autodiscover_modules("services")
import_module(settings.ROOT_URLCONF)  # with the views come the tasks that they queue
application = Gateway(django_application, [*services, scheduling, collapsing])
