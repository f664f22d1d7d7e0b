"""What the page asks of Python, a module a panel. Each call carries all that it needs."""
