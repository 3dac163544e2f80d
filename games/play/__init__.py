"""The one write path: every change to a game is a `change.Change` in one transaction."""
