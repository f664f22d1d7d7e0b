"""Serves the page: `python app.py`. It is also a Hugging Face Space's entry."""

from egocontrol.app.server import serve

if __name__ == "__main__":
    serve()
