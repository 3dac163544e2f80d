class Refusal(Exception):  # noqa: N818
    """Why a request can't be carried out.

    `message` is an English template that says what to do instead. It stays apart from its
    `values` so that whoever shows it can translate it first.
    """

    def __init__(self, code: str, message: str, *, field: str | None = None, **values: object):
        super().__init__(message % values)
        self.code = code
        self.message = message
        self.field = field
        self.values = values
