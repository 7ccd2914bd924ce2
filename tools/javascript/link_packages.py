"""Let tsc find the types of the packages that the site bundles, which are in the build's cache."""

from pathlib import Path

from r2book.publishing import node

link = Path(__file__).parent / "node_modules" / ".book"
link.unlink(missing_ok=True)
link.symlink_to(node.modules())
