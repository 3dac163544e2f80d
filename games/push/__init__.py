"""Web Push, which takes notifications to devices. It depends on `notifications` and `feed`."""
