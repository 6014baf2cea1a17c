"""The Discord side of Tokenbag."""
