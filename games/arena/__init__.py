"""`spyn arena`: plays a bot author's function on the rules, with no server or database."""
