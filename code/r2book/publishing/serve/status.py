"""What a preview's worker tells the server, which does not import Sphinx."""

from typing import NamedTuple


class Status(NamedTuple):
    version: str = ""  # changes with anything that a page could show
    error: str = ""
    #: The steps that a save left to do: pages to write, and then chapters whose variants to draw.
    unwritten: int = 0
    undrawn: int = 0
