"""A two-chapter book with its own copy of the package, for tests that edit either and rebuild."""

import os
import shutil
import subprocess
import sys

import yaml

from r2book.paths import CONTENT, PACKAGE, cache_folder

CHAPTER = """\
---
kernelspec: {name: python3, display_name: Python 3, language: python}
---

(LANG-NAME)=
# Title of NAME

```{code-cell} python
import time
import r2book

r2book.set_language("LANG")
score = r2book.r2_score([1, 2, 3], [11, 12, 13])
print("ran at", time.time_ns())
```

(LANG-NAME-score)=
## Score

The score is <<score:.1f>>, so $R^2 = <<score:.0f>>$. See {numref}`LANG-errors`,
{ref}`LANG-errors`, {numref}`LANG-errors-score` and {numref}`LANG-fig-NAME-line`.

:::{slide} Only for the lecture
The lecturer says <<score:.3f>>.

---
:::

```{code-cell} python
---
tags: [hide-input]
mystnb:
  image: {alt: A line}
  figure: {name: LANG-fig-NAME-line, caption: A line.}
---
fig, ax = r2book.plots.figure()
ax.plot([1, 2])
r2book.plots.show()
```
"""
PROBLEM = """\
- id: half
  reread: errors/score
  question: Halve <b> $<<n>>$.
  number: {answer: n / 2}
  solution: It is $<<n>>/2$.
"""
NUMBERS = "def half(rng):\n    return {'n': int(rng.integers(1000, 2000))}\n"


def cache_with_downloads(folder):
    """A new cache that has nothing built in it, but need not download again."""
    folder.mkdir()
    for downloads in ("node", "wheels", "matplotlib"):
        (cache_folder() / downloads).mkdir(parents=True, exist_ok=True)
        (folder / downloads).symlink_to(cache_folder() / downloads)
    return folder


class SmallBook:
    def __init__(self, folder):
        self.root, self.cache = folder / "sách 书", cache_with_downloads(folder / "cache")
        self.site = self.root / "_build" / "site"
        shutil.copytree(PACKAGE, self.root / "code" / "r2book")
        shutil.copytree(CONTENT / "exercises/r2_by_hand", self.root / "exercises/r2_by_hand")
        for name in ("_config.yml", "book/index.md", "book/terms.csv"):
            self.write(name, (CONTENT / name).read_text(encoding="utf-8"))
        quiz = (CONTENT / "book/quizzes/overfitting.yml").read_text(encoding="utf-8")
        self.write("book/quizzes/r-squared.yml", quiz)
        self.write("book/problems/r-squared.yml", PROBLEM)
        self.write("book/problems/r-squared.py", NUMBERS)
        parts, groups = [], [["preface"], ["errors", "r-squared"], ["credits"]]
        for names in groups:
            files = [{"file": f"book/vi/{name}"} for name in names]
            parts.append({"caption": names[0], "chapters": files, "numbered": len(names) > 1})
        for lang in ("vi", "zh"):
            for name in ("preface", "credits", "teaching"):
                self.write(f"book/{lang}/{name}.md", f"({lang}-{name})=\n# The {name}\n\nText.\n")
            for name in groups[1]:
                page = CHAPTER.replace("LANG", lang).replace("NAME", name)
                self.write(f"book/{lang}/{name}.md", page)
            for name in groups[1]:
                self.append(f"book/{lang}/{name}.md", "```{problems}\n```")
            self.append(
                f"book/{lang}/r-squared.md", "```{quiz}\n```\n\n```{exercise} r2_by_hand\n```"
            )
        toc = {"format": "jb-book", "root": "book/index", "parts": parts}
        self.write("_toc.yml", yaml.dump(toc))

        self.env = {
            **os.environ,
            "PYTHONPATH": str(self.root / "code"),
            "R2BOOK_CACHE": str(self.cache),
        }

    def write(self, name, content):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(content, encoding="utf-8")

    def append(self, name, content):
        self.write(name, f"{(self.root / name).read_text(encoding='utf-8')}\n{content}\n")

    def edit(self, name, old, new):
        before = (self.root / name).read_text(encoding="utf-8")
        assert old in before
        self.write(name, before.replace(old, new))

    def start(self, *arguments, **options):
        command = [sys.executable, "-m", "r2book", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen(command, cwd=self.root, **{"env": self.env, **pipes, **options})

    def build(self, *flags, only="site", fails=False):
        """Build in Vietnamese, and return what went to standard error."""
        process = self.start("build", "--lang", "vi", "--only", only, *flags)
        _, errors = process.communicate()
        assert process.returncode == (1 if fails else 0), errors
        return errors

    def stock_build(self):
        command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
        subprocess.run(
            [*command, "build", "-W", "-q", "."], cwd=self.root, env=self.env, check=True
        )

    def page(self, name):
        return (self.site / "vi" / f"{name}.html").read_text(encoding="utf-8")
