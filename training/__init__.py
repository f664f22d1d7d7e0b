"""Data, recipes and the trainer."""
