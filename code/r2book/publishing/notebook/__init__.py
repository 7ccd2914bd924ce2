"""A chapter as a notebook to download."""
