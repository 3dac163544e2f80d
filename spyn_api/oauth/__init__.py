"""OAuth 2 for third-party frontends: a player's consent, and the token with scopes that follows."""
