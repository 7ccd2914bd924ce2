"""Which of an author's files a chapter's notebook carries, and so which cells it can run."""

from collections.abc import Sequence
from pathlib import Path

from r2book.publishing.execution.workspace import CellFiles

#: A reader downloads them with the notebook, often on a phone.
MAX_BYTES = 5_000_000


def carried(
    folder: Path, files: Sequence[CellFiles], shown: Sequence[set[int]]
) -> tuple[set[int], dict[str, bytes]]:
    """The cells that can run, and the files that they read, by their names under ``folder``.

    ``shown`` has each shown cell together with those that it depends on. A file that only hidden
    cells read is never carried, since it may be private. Nor is one outside the page's folder.
    """
    public = {Path(path) for cells in shown for path in files[max(cells)]["read"]}
    runnable, taken, written = set[int](), set[Path](), set[Path]()
    for cells in shown:
        read, needed, writes = (
            {Path(path) for n in cells for path in files[n][use]}
            for use in ("read", "needed", "written")
        )
        folders = {folder, *(parent for file in taken | read for parent in file.parents)}
        if (
            all(path.is_relative_to(folder) for path in read | needed | writes)
            and read <= public
            and needed <= folders | taken | read | written | writes
            and sum(file.stat().st_size for file in taken | read) <= MAX_BYTES
        ):
            runnable, taken, written = runnable | cells, taken | read, written | writes
    return runnable, {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in sorted(taken)
    }
