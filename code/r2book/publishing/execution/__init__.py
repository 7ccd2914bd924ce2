"""From a page's source to a notebook with its outputs and numbers."""
