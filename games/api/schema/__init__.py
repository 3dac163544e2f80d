"""What the OpenAPI document says of the game: its introduction, tags, links and examples."""
