"""The Sphinx extension behind both ``r2book build`` and plain ``jupyter-book build .``."""

import importlib
import pkgutil
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from r2book.publishing import directives, stock
from r2book.publishing.cache import dependencies
from r2book.publishing.site import folds, formulas, problems
from r2book.publishing.transforms import chinese, links, markup, pictures, references, tables


def _configure(app: Sphinx, config: Config) -> None:
    config.html_math_renderer = "katex"
    if not config.r2book_language:
        stock.setup(app)


def setup(app: Sphinx) -> dict[str, Any]:
    # Plain Jupyter Book leaves these as they are, and builds all the languages as one site.
    app.add_config_value("r2book_language", "", "env")
    app.add_config_value("r2book_interactive", False, "env")
    app.add_config_value("r2book_solutions", False, "html")
    for module in pkgutil.iter_modules(directives.__path__):
        importlib.import_module(f"{directives.__name__}.{module.name}").setup(app)
    transforms = tables, pictures, links, markup, references
    for part in chinese, dependencies, *transforms, formulas, folds, problems:
        part.setup(app)
    app.connect("config-inited", _configure)
    return {"parallel_read_safe": True}
