"""The studio: a page in `editor/`, and the Gradio server that it talks to."""
