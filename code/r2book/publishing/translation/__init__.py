"""Translating the book: what there is to translate, files to do it in, and what is left."""
