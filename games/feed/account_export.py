from games.feed.models import Run, Webhook
from spyn_api.accounts import export

export.leave_out(Run, "It only points at events of the account's games, and lasts seven days.")
export.leave_out(Webhook, "Only an app has one, and an app's own account has no export.")
