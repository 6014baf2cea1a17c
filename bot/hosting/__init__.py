"""Running the bot as a service, and the demo."""
