"""What a table stores."""
