"""The landing page: the idea in a picture with no words, and a link to each edition."""

from pathlib import Path

import jinja2

import r2book
from r2book.messages import text
from r2book.publishing.settings import Settings, pack_name

# Positions in the picture, whose y axis points down.
_X = [28, 78, 122, 160, 208]
_Y = [176, 112, 140, 58, 54]


def page(settings: Settings) -> str:
    model = r2book.fit_ols(_X, _Y)
    mean = sum(_Y) / len(_Y)
    ends = [8, 248]
    panels = [
        {"kind": "tot", "line": [mean, mean], "predictions": [mean] * len(_Y)},
        {"kind": "res", "line": model.predict(ends), "predictions": model.predict(_X)},
    ]
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "theme"), autoescape=True
    )
    return templates.get_template("landing.html").render(
        t=text,
        languages=settings.languages,
        packs={lang: pack_name(lang) for lang in settings.languages if settings.pdf},
        points=list(zip(_X, _Y, strict=True)),
        ends=ends,
        panels=panels,
        r2=model.score(_X, _Y),
    )
