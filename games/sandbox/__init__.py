"""`spyn sandbox`: a throw-away server whose dice and clock a test can set."""
