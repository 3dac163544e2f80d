"""The rate limits of a game's routes, and which of them are heavy."""

from spyn_api.http.limits import Limit

NEW_GAMES = Limit("games", "games_by_address", shared=True)
IMPORTS = Limit("imports", "imports_by_address", shared=True, heavy=True)
EMOTES = Limit("emotes", "emotes_by_address")
ADVICE = Limit(by_address="advice_by_address")
RECORDS = Limit(by_address="records_by_address", heavy=True)
REPLAYS = Limit(by_address="replays_by_address", heavy=True)
