"""What a viewer may see. Nothing here changes a table or holds a rule."""
