"""All that the database holds."""

from django.apps import apps
from django.db import connection


def rows_by_table():
    tables = {model._meta.db_table for model in apps.get_models() if not model._meta.proxy}
    with connection.cursor() as cursor:
        return {table: _rows(cursor, table) for table in tables}


def _rows(cursor, table):
    cursor.execute(f"SELECT * FROM {table}")
    return {repr(row) for row in cursor.fetchall()}


def changed_since(before):
    """The rows that have come or gone, by table."""
    changes = {table: rows ^ before[table] for table, rows in rows_by_table().items()}
    return {table: rows for table, rows in changes.items() if rows}
