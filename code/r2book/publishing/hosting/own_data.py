"""The Python that only the page for the reader's own data downloads."""

from dataclasses import replace
from pathlib import Path

from r2book.authoring.library import package_files
from r2book.publishing.cache.store import stored
from r2book.publishing.hosting import licenses, slim
from r2book.publishing.hosting.runtime import Bundle, Python
from r2book.storage import digest, zip_bytes

#: Both wheels are pure Python, so they suit either build's Pyodide.
XLSX_WHEELS = {
    "openpyxl==3.1.5": "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
    "et_xmlfile==2.0.0": "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
}
_EVALUATION = (
    "evaluation/*.*",
    *(f"locales/*/{domain}.toml" for domain in ("evaluation", "tables", "own_data")),
)


def _evaluation() -> Path:
    archive = zip_bytes(package_files(_EVALUATION))
    name = f"evaluation-{digest(archive)[:10]}.zip"
    return stored("bundles", name, lambda folder: (folder / name).write_bytes(archive)) / name


def with_evaluation(python: Python) -> Python:
    """``python`` with ``r2book.evaluation``, and with openpyxl for when a workbook is read."""
    key = digest(*XLSX_WHEELS.values())
    folder = stored("wheels", key, lambda folder: slim.download_wheels(XLSX_WHEELS, folder))
    wheels, evaluation = sorted(folder.glob("*.whl")), _evaluation()
    xlsx = {wheel.with_suffix(".zip").name: wheel for wheel in wheels}
    if stdlib := python.bundles.get("stdlib"):  # it has the XML parser
        xlsx |= stdlib.files
    bundles = {
        "evaluation": Bundle([], {evaluation.name: evaluation}),
        "openpyxl": Bundle(["openpyxl"], xlsx),
    }
    texts = licenses.joined([python.licenses, *map(licenses.of_wheel, wheels)])
    return replace(python, bundles={**python.bundles, **bundles}, licenses=texts)
