from spyn_api.settings import rates

# One correction enters every later move again, so it can add far more to a log than a move can.
rates.declare(corrections="120/1h", corrections_by_address="1200/1h")
