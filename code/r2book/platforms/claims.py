"""What the name of a file or folder says about whose it is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Claim:
    """A name, taken apart. It is only a claim until ``grading.identify`` has checked it.

    ``id`` is the platform's own, and is empty where the student chose the name.
    """

    platform: str
    id: str
    name: str
    #: The name that the student gave the file, if the platform wrapped it in its own.
    file: str = ""
    #: A higher number is a later upload. It is 0 where the platform gives no order.
    upload: int = 0
    late: bool = False
