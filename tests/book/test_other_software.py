"""The chapters' numbers are those that other statistical software prints."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

import r2book
from r2book.messages import LANGUAGES
from tests.book import reading

pytestmark = pytest.mark.parametrize("lang", LANGUAGES)

#: Lines of the household model as PSPP 1.6.2 and R 4.2.2 print them, without their borders.
PRINTED = """Regression 1385.033 6 230.839
Residual 1451.987 5992 .242
Total 2837.020 5998
educyr .039 .002 .250 23.588 .000
hhsize .161 .003 .459 47.471 .000
age .004 .001 .079 7.804 .000
urban .477 .018 .314 26.230 .000
farm -.273 .016 -.196 -17.012 .000
male .028 .016 .018 1.774 .076
Residual standard error: 0.4923 on 5992 degrees of freedom
Multiple R-squared: 0.4882
Adjusted R-squared: 0.4877
F-statistic: 952.6 on 6 and 5992 DF
p-value: < 2.2e-16"""


def household_model():
    homes = pd.DataFrame(r2book.datasets.vietnam_households())
    homes["male"] = (homes.sex == "male").astype(int)
    return smf.ols("lntotal ~ educyr + hhsize + age + urban + farm + male", homes), homes


def printed(executed, lang):
    return " ".join("".join(executed(lang, "regression-table").outputs).split())


def test_the_layouts_have_the_lines_of_pspp_and_r(executed, lang):
    assert [line for line in PRINTED.splitlines() if line not in printed(executed, lang)] == []


def test_the_statsmodels_layout_is_part_of_its_summary(executed, lang):
    summary = " ".join(str(household_model()[0].fit().summary()).split())
    outputs = executed(lang, "regression-table").outputs
    (layout,) = (output for output in outputs if output.startswith("OLS"))
    lines = [" ".join(line.split()) for line in layout.splitlines()]
    assert [line for line in lines if line not in summary] == []


def test_clustered_errors_and_the_thesis_paragraph(executed, lang):
    model, homes = household_model()
    fit = model.fit(cov_type="cluster", cov_kwds={"groups": homes.commune}, use_t=True)
    text = printed(executed, lang)
    for name in fit.params.index[1:]:
        assert f"{fit.bse[name]:.4f} {fit.tvalues[name]:.2f}" in text
    fields = executed(lang, "regression-table").fields
    low, high = 100 * np.expm1(fit.conf_int().loc["educyr"])
    assert [fields["percent[1]:.1f"], fields["percent[2]:.1f"]] == [f"{low:.1f}", f"{high:.1f}"]
    assert fields["p_male:.2f"] == f"{fit.pvalues['male']:.2f}"


def test_the_thesis_paragraph_admits_the_curve_in_household_size(executed, lang):
    model, homes = household_model()
    curved = smf.ols(model.formula + " + I(hhsize**2)", homes)
    fit = curved.fit(cov_type="cluster", cov_kwds={"groups": homes.commune})
    fields = executed(lang, "regression-table").fields
    assert fields["t_curved:.1f"] == f"{fit.tvalues.iloc[-1]:.1f}" == "-7.3"
    assert fields["curved.r2:.3f"] == f"{fit.rsquared:.3f}" == "0.509"
    assert fields["percent_curved:.1f"] == f"{100 * np.expm1(fit.params['educyr']):.1f}"


def test_the_layouts_fit_a_phone(executed, lang):
    outputs = "\n".join(executed(lang, "regression-table").outputs)
    assert re.findall(r".{41,}", outputs) == []


def test_the_exported_file_gives_the_same_model(lang, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    cells = reading.code_cells(reading.notebook(lang, "regression-table"))
    (loading,) = (cell.source for cell in cells if "vietnam_households" in cell.source)
    blocks = re.findall(r"```python\n(.*?)```", reading.source(lang, "regression-table"), re.S)
    names = {"np": np, "r2book": r2book}
    exec("\n".join([loading, *blocks]), names)
    assert names["model"].fit().params.to_numpy() == pytest.approx(np.array(names["fit"].coef))
    assert "OLS Regression Results" in capsys.readouterr().out
    assert names["d"].commune.tolist() == names["homes"]["commune"].tolist()
