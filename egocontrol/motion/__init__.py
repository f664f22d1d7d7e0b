"""Full-body motion on the XSens skeleton. Nothing here imports torch."""
