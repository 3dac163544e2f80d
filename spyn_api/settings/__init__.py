"""Settings come from environment variables, which docs/operating.md lists."""

from spyn_api.settings.admin import *
from spyn_api.settings.api import *
from spyn_api.settings.apps import *
from spyn_api.settings.core import *
from spyn_api.settings.database import *
from spyn_api.settings.friends import *
from spyn_api.settings.games import *
from spyn_api.settings.leagues import *
from spyn_api.settings.limits import *
from spyn_api.settings.live import *
from spyn_api.settings.logs import *
from spyn_api.settings.rates import *
from spyn_api.settings.ratings import *
from spyn_api.settings.security import *
from spyn_api.settings.server import *
