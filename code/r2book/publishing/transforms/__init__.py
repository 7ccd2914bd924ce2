"""Changes to Sphinx's doctrees that every output shares."""
