"""The searches. They name no rule."""
