"""One file for each concern: what its users do, and what must hold afterwards."""
