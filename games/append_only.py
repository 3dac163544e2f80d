"""Triggers that keep the log append-only: an event never changes, and goes only with its game.

They are installed after every `migrate`, not by a migration, because SQLite drops a table's
triggers when Django rebuilds it, and won't rebuild a table that another's trigger names.
"""

from typing import Any

from django.db import connections, transaction

_SQLITE_TRIGGERS = {
    "event_never_changes": "BEFORE UPDATE ON games_event",
    "event_is_never_replaced": """BEFORE INSERT ON games_event WHEN EXISTS
        (SELECT 1 FROM games_event WHERE game_id = NEW.game_id AND seq = NEW.seq)""",
    "event_goes_with_its_game": """BEFORE DELETE ON games_event WHEN EXISTS
        (SELECT 1 FROM games_game WHERE id = OLD.game_id)""",
}

# The function looks in its own schema, whichever the caller's search path begins with.
_POSTGRES_FUNCTION = """
CREATE OR REPLACE FUNCTION games_guard_event() RETURNS trigger LANGUAGE plpgsql
SET search_path = {schema} AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF NOT EXISTS (SELECT 1 FROM games_game WHERE id = OLD.game_id) THEN RETURN OLD; END IF;
    ELSIF TG_OP = 'TRUNCATE' THEN
        IF NOT EXISTS (SELECT 1 FROM games_game) THEN RETURN NULL; END IF;
    END IF;
    RAISE integrity_constraint_violation USING MESSAGE = 'the event log is append-only';
END $$
"""
_POSTGRES_TRIGGERS = """
CREATE OR REPLACE TRIGGER event_is_append_only BEFORE UPDATE OR DELETE ON games_event
    FOR EACH ROW EXECUTE FUNCTION games_guard_event();
CREATE OR REPLACE TRIGGER events_go_with_their_games AFTER TRUNCATE ON games_event
    FOR EACH STATEMENT EXECUTE FUNCTION games_guard_event();
"""
_POSTGRES_INSTALLED = """
    SELECT relnamespace::regnamespace::text, t.oid IS NOT NULL, p.proconfig FROM pg_class c
    LEFT JOIN pg_trigger t ON t.tgrelid = c.oid AND t.tgname = 'event_is_append_only'
    LEFT JOIN pg_proc p ON p.oid = t.tgfoid WHERE c.oid = 'games_event'::regclass
"""


def lift_for_migration(using: str, plan: list[Any], **kwargs: Any) -> None:
    if plan and connections[using].vendor == "sqlite":
        with connections[using].cursor() as cursor:
            for name in _SQLITE_TRIGGERS:
                cursor.execute(f"DROP TRIGGER IF EXISTS {name}")


def install(using: str, **kwargs: Any) -> None:
    connection = connections[using]
    if "games_event" not in connection.introspection.table_names():
        return
    with transaction.atomic(using), connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            for name, condition in _SQLITE_TRIGGERS.items():
                cursor.execute(
                    f"CREATE TRIGGER IF NOT EXISTS {name} {condition} "
                    "BEGIN SELECT RAISE(ABORT, 'the event log is append-only'); END"
                )
            return
        # Only what is missing: replacing a trigger locks the table, and a standby takes no writes.
        cursor.execute(_POSTGRES_INSTALLED)
        schema, has_triggers, function_settings = cursor.fetchone()
        if function_settings != [f"search_path={schema}"]:
            cursor.execute(_POSTGRES_FUNCTION.format(schema=schema))
        if not has_triggers:
            cursor.execute(_POSTGRES_TRIGGERS)
