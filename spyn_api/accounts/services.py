"""What each server process runs for the accounts, beside the requests."""

from spyn_api.accounts.aftermath import resume_interrupted
from spyn_api.server.loops import Loop, services

services.append(Loop("accounts", resume_interrupted).running)
