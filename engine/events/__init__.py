"""What moves report, by feature. Events hold names and views, never the stored models."""
