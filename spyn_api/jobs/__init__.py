"""Work that is done later: `tasks` declares and queues it, and `scheduler` runs it."""
