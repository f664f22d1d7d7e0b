"""The wearer's skinned body."""
