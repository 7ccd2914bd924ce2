"""Marking a page's cells and exercises as runnable, while the site is built."""
