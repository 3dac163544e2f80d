"""Django's database backends as a server needs them, and the care of the database itself."""
