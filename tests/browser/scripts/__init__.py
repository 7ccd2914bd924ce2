"""What the tests run inside a page. Each file is one expression, most often a function."""

from pathlib import Path


def script(name):
    source = Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8")
    return source.strip().removesuffix(";")
