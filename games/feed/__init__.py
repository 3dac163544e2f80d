"""The feed of an account or an app, and webhooks. It reads the outbox."""
