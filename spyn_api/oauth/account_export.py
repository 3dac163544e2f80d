from spyn_api.accounts import export
from spyn_api.oauth.models import Grant

export.leave_out(Grant, "It is a secret that lasts ten minutes. Its token is under `tokens`.")
