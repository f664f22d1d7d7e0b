"""What a context clip says about its place and its camera."""
