from games.api.queries import Query as Shape

__all__ = ["Shape"]
