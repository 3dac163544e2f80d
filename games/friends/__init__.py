"""Friends, invitations to games, and who is online."""
