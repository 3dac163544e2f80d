"""What each account is told, read as a feed is. It depends on `feed`."""
