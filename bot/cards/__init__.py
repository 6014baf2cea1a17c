"""Events and views as Discord messages."""
