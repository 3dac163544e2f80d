from spyn_api.wsgi import application as django_application

# isort: split
from django.utils.module_loading import autodiscover_modules

from spyn_api.server.gateway import Gateway
from spyn_api.server.loops import services

autodiscover_modules("services")
application = Gateway(django_application, services)
