"""The name under which 0.1 documented the write path. New code uses `games.play`."""
