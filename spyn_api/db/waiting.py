"""Who waits for a pooled connection, so that a busy thread knows to give its own back."""

waiting_for_a_connection: set[object] = set()
