"""Transactions, the SQL runner, the two backends and the database monitor."""
