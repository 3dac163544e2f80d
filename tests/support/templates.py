"""Migrated databases to copy, each made when it is first needed. Migrating takes seconds."""

import shutil
from contextlib import ExitStack
from functools import cached_property

from tools import postgres
from tools.server import Server


class Templates(ExitStack):
    def __init__(self, folders, postgres_url):
        super().__init__()
        self._folders, self._postgres_url, self._handed_out = folders, postgres_url, set()

    def empty_database(self):
        """Its URL, which for SQLite is the empty string."""
        if not self._postgres_url:
            return ""
        self._handed_out.add(url := postgres.new_database(self._postgres_url))
        return url

    def fill(self, server):
        url, file = server.environment.get("DATABASE_URL"), server.sqlite_file
        folder = server.environment.get("SPYN_DATA_DIR")
        if url in self._handed_out:
            self._handed_out.remove(url)
            if not server.query("SELECT 1 FROM pg_tables WHERE schemaname = 'public'"):
                postgres.replace_database(url, self._database, self._postgres_url)
        elif not url and folder == str(file.parent) and not file.exists():
            shutil.copy(self._file, file)
        return server

    @cached_property
    def cluster(self):
        cluster = self.enter_context(postgres.Cluster(durable=False))
        self._migrated(cluster.url)
        cluster.stop()
        return cluster

    @cached_property
    def _database(self):
        self._migrated(url := postgres.new_database(self._postgres_url))
        return url

    @cached_property
    def _file(self):
        return self._migrated("").sqlite_file

    def _migrated(self, url):
        server = Server(self._folders.mktemp("template"), url)
        outcome = server.manage("migrate", "--skip-checks")
        assert outcome.returncode == 0, outcome.stderr
        return server
