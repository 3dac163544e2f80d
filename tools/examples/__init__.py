"""The schema's examples: each module here has a `play(call)` that makes real requests."""
