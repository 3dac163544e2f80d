"""The HTTP conventions that every endpoint shares: JSON, fields, problems, the schema."""
