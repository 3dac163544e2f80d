from spyn_api.settings import environment

SPYN_MAX_PLAYERS = environment.number("SPYN_MAX_PLAYERS", 1000, least=2, most=30_000)
SPYN_MAX_BOTS = environment.number("SPYN_MAX_BOTS", 16, least=0)
SPYN_MAX_NAME_LENGTH = environment.number("SPYN_MAX_NAME_LENGTH", 40, least=16, most=200)
SPYN_MAX_BODY_BYTES = environment.number("SPYN_MAX_BODY_BYTES", 1024 * 1024, least=1024)
SPYN_MAX_EVENTS = environment.number("SPYN_MAX_EVENTS", 200_000)
# Some events list every player, so the count alone doesn't bound the size of a log.
SPYN_MAX_LOG_BYTES = environment.number("SPYN_MAX_LOG_BYTES", 16 * 1024 * 1024)
SPYN_MAX_ANALYSIS_PLAYERS = environment.number("SPYN_MAX_ANALYSIS_PLAYERS", 100, least=0)
SPYN_MAX_ANALYSIS_EVENTS = environment.number("SPYN_MAX_ANALYSIS_EVENTS", 10_000, least=0)

# A full log still takes the move that fills it, and the resignations and renames that end it.
SPYN_MAX_IMPORT_EVENTS = SPYN_MAX_EVENTS + 4 * SPYN_MAX_PLAYERS + 200
SPYN_MAX_IMPORT_LOG_BYTES = SPYN_MAX_LOG_BYTES + 1024 * (SPYN_MAX_PLAYERS + 32)
# An export adds to each stored event its envelope and a name, and lists a player for every two.
_EXPORT_BYTES_PER_EVENT = 150 + 6 * SPYN_MAX_NAME_LENGTH
SPYN_MAX_IMPORT_BYTES = SPYN_MAX_IMPORT_LOG_BYTES + SPYN_MAX_IMPORT_EVENTS * _EXPORT_BYTES_PER_EVENT

SPYN_MAX_BUFFERED_BYTES = 2 * max(SPYN_MAX_IMPORT_BYTES, SPYN_MAX_BODY_BYTES)

SPYN_CACHE_BYTES = environment.number("SPYN_CACHE_BYTES", 64 * 1024 * 1024, least=0)

DATA_UPLOAD_MAX_MEMORY_SIZE = SPYN_MAX_BODY_BYTES
# A blank sheet takes a `name` parameter for each player, beside its other parameters.
DATA_UPLOAD_MAX_NUMBER_FIELDS = max(1000, SPYN_MAX_PLAYERS + 100)
