"""Serves the page: `python app.py`. It is also a Hugging Face Space's entry."""

import os

from egocontrol.app.server import serve

if __name__ == "__main__":
    serve(models=os.environ.get("EGOCONTROL_MODELS", "").split() or ["mini"])
