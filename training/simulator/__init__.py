"""Furnished places and a wearer, ray-cast with exact range and masks."""
