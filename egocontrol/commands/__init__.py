"""A file a command, which `cli.py` finds by itself.

NAME.py defines the function NAME: its parameters are the options, and its docstring is the help. The
file's docstring is its line in the list of commands. The function checks its input first, raising
`InputError`, and imports anything slow inside its body, so that help and refusals are quick.
"""
