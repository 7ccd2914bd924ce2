"""Translating the book: what there is to translate, files to do it in, and what is left."""

#: Marks a copy of an original page or catalogue.
UNTRANSLATED = "Not translated yet. Delete this line when it is."
