"""Games, events and turns as they are served. The schema follows from these definitions."""
