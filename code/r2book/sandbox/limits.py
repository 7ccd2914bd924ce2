"""The limits on a submission, as docs/isolation.md states them."""

from dataclasses import dataclass

MEGABYTE = 2**20


@dataclass(frozen=True)
class Limits:
    #: CPU seconds for one top-level statement that an answer needs; a call's are the exercise's.
    statement: float = 5
    #: ... for any other statement,
    unneeded: float = 2
    #: ... for starting, reading a file or importing a package,
    loading: float = 60
    #: ... and for a whole submission, over all of its children.
    total: float = 300
    #: Seconds that one step may spend asleep. Waiting for a free core is not sleep.
    asleep: float = 10
    #: Seconds on the clock for one stage of one child: the backstop.
    wall: float = 1800
    #: Steps of one submission that may be stopped. Each costs a new child.
    stops: int = 60
    #: Bytes of address space, on top of what the libraries have taken.
    memory: int = 1024 * MEGABYTE
    #: Bytes written by one child, to all files together, whether they are kept or deleted.
    written: int = 128 * MEGABYTE
    files: int = 1000
    threads: int = 64
    #: Bytes of results in one stage.
    output: int = 32 * MEGABYTE
