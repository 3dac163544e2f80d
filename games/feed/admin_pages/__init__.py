"""Apps in the admin."""

from games.admin.site import ACCOUNT_PANELS, ACTS, LINKS, site
from games.feed.admin_pages import acts
from games.feed.admin_pages.apps import AppAdmin
from games.feed.models import App

_APP = "feed/app/<int:app>"

site.register(App, AppAdmin)
LINKS.append(("feed_app_changelist", AppAdmin.title))
ACCOUNT_PANELS.append("feed/account_panel.html")
ACTS += [
    ("create_app", "feed/app/new/", acts.CreateApp),
    ("add_key", f"{_APP}/add-key/", acts.AddKey),
    ("revoke_key", f"{_APP}/keys/<int:key>/revoke/", acts.RevokeKey),
    ("suspend_app", f"{_APP}/suspend/", acts.Suspend),
    ("resume_app", f"{_APP}/resume/", acts.Resume),
]
