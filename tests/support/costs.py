"""What work costs the database."""

from spyn_api.db.sql import fetch


def rows_read(table):
    """By this connection, as PostgreSQL counts them."""
    counts = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = %s"
    return fetch(counts, table)[0][0]
