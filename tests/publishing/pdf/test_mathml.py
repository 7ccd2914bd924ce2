import pypdfium2.raw as raw
import pytest
import typst

from r2book.publishing import maths
from r2book.publishing.pdf.markup import Unprintable
from r2book.publishing.pdf.mathml import to_typst
from tests.publishing.pdf.reading import Pack, squeezed

# TeX, then the Typst that a person would write for it.
SAME = [
    (r"x_i^2 + y^{n+1} - z_{ij}", "x_i^2 + y^(n+1) - z_(i j)"),
    (r"-1 - (-2.5)", "-1 - (-2.5)"),
    (r"\frac{SS_{\text{res}}}{a+b}", 'frac(S S_"res", a+b)'),
    (r"\tfrac12 \dfrac12", "inline(1/2) display(1/2)"),
    (r"\sqrt{x} \sqrt[3]{y}", "sqrt(x) root(3, y)"),
    (r"\hat y_i \bar y \tilde x \vec v \dot x", "hat(y)_i macron(y) tilde(x) arrow(v) dot(x)"),
    (r"\overline{xy} \underline{z}", "overline(x y) underline(z)"),
    (r"\underbrace{a+b}_{c} \overbrace{d+e}^{f}", "underbrace(a+b, c) overbrace(d+e, f)"),
    (r"\sum_{i=1}^{n} x_i \int_0^1 y", "sum_(i=1)^n x_i integral_0^1 y"),
    (r"\frac{1}{\sum_i x_i}", "frac(1, sum_i x_i)"),
    (r"\min_w \log x", "min_w log x"),
    (r"2\operatorname{Var}(y)", '2 op("Var")(y)'),
    (r"\mathbf{x} \mathbb{R} \boldsymbol\beta \mathcal N", "bold(upright(x)) RR bold(beta) cal(N)"),
    (r"\mathrm{d} \sigma \Sigma \infty", "upright(d) sigma Sigma infinity"),
    (r"a\,b\quad c\!d", "a #h(0.167em) b quad c #h(-0.167em) d"),
    (r"\left(\frac ab\right]", "lr((a/b])"),
    (r"\left|\frac ab\right| \left\|w\right\|", "abs(a/b) norm(w)"),
    (r"\lvert -2 \rvert", "abs(-2)"),
    (r"(\frac ab)", r"\(a/b\)"),
    (r"a \ne b \le c \not\in D", "a != b <= c in.not D"),
    (r"\overset{a}{=}", "limits(=)^a"),
    (r"\text{a \#b \$c}", '"a #b $c"'),
]
# TeX, then what is printed, read row by row.
GRIDS = [
    (r"\begin{aligned} 1 &= 2 + 3 \\ &\le 4 \end{aligned}", ["1=2+3", "≤4"]),
    (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", ["12", "34"]),
    (r"\begin{cases} 1 & 3 > 0 \\ 2 & \text{or not} \end{cases}", ["13>0", "2ornot"]),
    (r"\begin{gathered} 1 \\ 2 + 3 \end{gathered}", ["1", "2+3"]),
    (r"\binom{5}{2}", ["5", "2"]),
]
REFUSED = [r"\color{red} x", r"a \\ b", r"x \tag{1}", r"\xrightarrow{a}", r"\bcancel{x}"]


@pytest.fixture(scope="module")
def convert():
    return lambda tex: to_typst(maths.mathml(tex, True))


@pytest.fixture(scope="module")
def typeset():
    compiler = typst.Compiler(ignore_system_fonts=True)
    page = "#set page(width: 7cm, height: 3cm, margin: 2mm)\n"
    return lambda source, form: compiler.compile(f"{page}$ {source} $".encode(), format=form)


@pytest.mark.parametrize(("tex", "written"), SAME)
def test_a_formula_looks_as_if_written_in_typst(convert, typeset, tex, written):
    assert typeset(convert(tex), "png") == typeset(written, "png")


@pytest.mark.parametrize(("tex", "rows"), GRIDS)
def test_rows_and_columns_keep_their_order(convert, typeset, tex, rows):
    words = Pack(typeset(convert(tex), "pdf")).document[0].get_textpage()
    found = {}
    for index in range(words.count_chars()):
        left, bottom, _, _ = words.get_charbox(index, loose=True)
        sign = squeezed(chr(raw.FPDFText_GetUnicode(words, index))).strip("(){")
        if sign:
            found.setdefault(-round(bottom), []).append((left, sign))
    assert ["".join(sign for _, sign in sorted(found[row])) for row in sorted(found)] == rows


def test_aligned_rows_meet_at_their_relations(convert, typeset):
    pack = Pack(typeset(convert(GRIDS[0][0]), "pdf"))
    words = pack.document[0].get_textpage()
    left = [words.get_charbox(words.search(sign).get_next()[0], loose=True)[0] for sign in "=≤"]
    assert left[0] == pytest.approx(left[1], abs=0.01)


@pytest.mark.parametrize("tex", REFUSED)
def test_what_cannot_be_set_is_refused_and_quoted(convert, tex):
    with pytest.raises(Unprintable) as error:
        convert(tex)
    assert tex in str(error.value)
