"""A teacher's own pictures, data and tables, added to the small book."""

import unicodedata

from PIL import Image, ImageDraw

SECRET = "answer-key-7351"
PAGE = """
(vi-errors-own)=
## Tư liệu

![Ngôi nhà](photo.jpg)

Biểu tượng ![dấu](<hình ảnh/biểu đồ 图.png>) trong câu.

```{figure} hình ảnh/biểu đồ 图.png
:name: vi-fig-errors-own
:alt: Biểu đồ
:width: 50%

Biểu đồ của tôi.

Lời chú thêm.
```

```{image} ../images/shared.svg
:alt: Sơ đồ
```

```{code-cell} python
import numpy as np
display(np.arange(3).sum().item(), "plain")
```

```{code-cell} python
import helper
prices = np.loadtxt("số liệu/prices.txt")
np.savetxt("litter.txt", prices)
print("total", helper.double(prices.sum()))
```

```{code-cell} python
print("mean", prices.mean())
```

```{code-cell} python
shared = np.loadtxt("../images/shared.txt")
print("shared", shared)
```

```{code-cell} python
:tags: [remove-cell]
answers = len(open("answers.txt").read())
```

There are <<answers>> letters.

```{code-cell} python
import pandas as pd
houses = pd.read_csv("houses.csv")
houses
```

:::{slide} Bảng nhà
:show: output
:::

```{code-cell} python
houses.groupby(["quận", "tên"]).agg({"giá": ["min", "max"]})
```

```{code-cell} python
houses["giá"]
```

```{code-cell} python
wide = pd.DataFrame(np.arange(3000).reshape(100, 30) / 7).add_prefix("cột_")
wide
```

:::{slide} Bảng rộng
:show: output
:::

```{code-cell} python
from statsmodels.formula.api import ols
rng, a = np.random.default_rng(0), 0
data = pd.DataFrame(rng.normal(size=(40, 2)), columns=["x", "y"])
ols("y ~ x + I(x<a)", data).fit().summary()
```

:::{slide} Bảng hồi quy
:show: output
:::

```{code-cell} python
%matplotlib inline
from IPython.display import HTML, Image, Markdown, Math
display(Markdown("**Đậm** và thường"), Math(r"\\alpha^2"), HTML("<b>Chữ HTML</b>"))
Image("photo.jpg", width=120)
```
"""
HOUSES = "quận,tên,giá\nBa Đình,<b>a</b>,1.5\nBa Đình,$5 và $6,2.25\n海淀,#1 *x* _y_,3\n"
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="240" height="80" viewBox="0 0 240 80">
<rect width="240" height="80" fill="gold"/>
<text x="10" y="45" font-family="Arial" font-size="22">Sơ đồ 示意图</text></svg>"""


def add_material(book):
    folder = book.root / "book" / "vi"
    book.append("book/vi/errors.md", PAGE)
    # A translation must have the same fields.
    book.append("book/zh/errors.md", "```{code-cell} python\nanswers = 15\n```\n\n<<answers>>")
    book.append("book/vi/teaching.md", "![](key.svg)")
    book.write("book/vi/key.svg", SVG.replace("Sơ đồ", SECRET))
    book.write("book/vi/houses.csv", HOUSES)
    book.write("book/vi/số liệu/prices.txt", "1\n2\n4\n")
    book.write("book/vi/helper.py", "def double(x):\n    return 2 * x\n")
    book.write("book/images/shared.svg", SVG)
    book.write("book/images/shared.txt", "17\n")
    for name in "answers.txt", "notes.md", "số liệu/marks.csv":
        book.write(f"book/vi/{name}", SECRET)

    photo, exif = Image.new("RGB", (3000, 2000), "skyblue"), Image.Exif()
    ImageDraw.Draw(photo).rectangle((2000, 0, 3000, 2000), "green")
    exif[0x0112], exif[0x010E] = 6, SECRET  # held upright; a description
    photo.save(folder / "photo.jpg", exif=exif)
    chart = folder / unicodedata.normalize("NFD", "hình ảnh/biểu đồ 图.png")  # from a Mac
    chart.parent.mkdir()
    Image.new("RGBA", (400, 200), (200, 0, 0, 128)).save(chart)
