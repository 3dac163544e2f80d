"""Games, events and turns as they are served. Names are added here and nowhere else."""
