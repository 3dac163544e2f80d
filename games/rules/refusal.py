"""The one thing that the rules share with the service. It imports nothing itself."""

from spyn_api.refusal import Refusal

__all__ = ["Refusal"]
