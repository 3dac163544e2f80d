"""Quick match: seeks, and the games made of them."""
