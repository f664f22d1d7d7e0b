"""Rigid transforms and lenses."""
