"""What the book says of each explorable holds in the states that its text leads to.

Each test quotes the claim from both editions, so rewording one brings its author here. Where the
reader can draw new data, the claim is held against many draws.
"""

import re
from functools import cache

import numpy as np
import pytest
from pytest import approx

from r2book.messages import LANGUAGES, catalogue, text
from r2book.paths import PACKAGE
from r2book.publishing.directives.explorable import NAMES
from tests.publishing.test_explorables import probe

pytestmark = pytest.mark.slow

DRAWS = range(1, 61)


@cache
def chapter(name, lang):
    pages = (page.read_text("utf-8") for page in (PACKAGE.parents[1] / "book" / lang).glob("*.md"))
    return next(page for page in pages if f"{{explorable}} {name}\n" in page)


def says(name, **quotes):
    for lang in LANGUAGES:
        assert quotes[lang] in chapter(name, lang) + text(f"explorables.{name}.hint", lang)


def numbers(shown):
    """The numbers in a text, without those in names such as w_1."""
    found = re.findall(r"(?<![\w.])-?\d+(?:\.\d+)?", shown.replace("−", "-"))
    return [float(number) for number in found]


def verdict_key(name, verdict):
    """Which of an explorable's Vietnamese messages this is."""
    for key, message in catalogue("explorables", "vi")[name].items():
        pattern = ".+".join(map(re.escape, re.split(r"{\w+}", str(message).replace("_", ""))))
        if re.fullmatch(pattern, verdict.replace("_", "")):
            return key
    raise AssertionError(verdict)


def grid(name, brief=True, **values):
    """The view at each combination of values, in an array with an axis for each keyword."""
    places = np.ndindex(*map(len, values.values()))
    states = [{key: values[key][i] for key, i in zip(values, at, strict=True)} for at in places]
    views = probe([(name, state) for state in states], brief=brief)
    return np.array(views).reshape([len(along) for along in values.values()])


def each(views, read):
    return np.array([read(view) for view in views.flat]).reshape(views.shape)


def results(views):
    """For each formula, the number that it ends in."""
    count = len(views.flat[0].formulas)
    return [each(views, lambda view, i=i: numbers(view.formulas[i])[-1]) for i in range(count)]


def keys(name, views):
    return each(views, lambda view: verdict_key(name, view.verdict))


def rising(values):
    return (np.diff(values) > 0).all()


def steps(low, high, step):
    return np.arange(low, high + step / 2, step).round(6).tolist()


def test_every_explorable_has_a_test_here():
    assert all(f"test_{name.replace('-', '_')}" in globals() for name in NAMES)


def test_outlier():
    says("outlier", vi="càng ra xa hơn, RMSE càng lớn hơn MAE", zh="越远，RMSE 超出 MAE 越多")
    heights = np.array(steps(1, 17, 0.5))
    views = grid("outlier", brief=False, y=list(heights))
    gap = each(views, lambda view: view.model.rmse - view.model.mae)
    assert rising(gap[heights >= 8])
    assert rising(-gap[heights <= 6])
    assert gap.min() >= 0
    assert list(heights[gap == 0]) == list(heights[keys("outlier", views) == "equal"]) == [6, 8]


def test_least_squares():
    says("least-squares", vi="không làm đổi hệ số góc tốt nhất", zh="最佳斜率不变")
    slopes = steps(0, 8, 0.1)
    (ss_res,) = results(grid("least-squares", height=range(15, 26), slope=slopes))
    assert {slopes[i] for i in ss_res.argmin(axis=1)} == {4}
    above_the_lowest = ss_res - ss_res.min(axis=1, keepdims=True)
    assert above_the_lowest == approx(np.tile(10 * (np.array(slopes) - 4) ** 2, (11, 1)))


def test_squares():
    says("squares", vi="Kéo một điểm dữ liệu lên hoặc xuống", zh="上下移动数据点")

    def sums(**moves):
        return np.array([numbers(v.formulas[0])[-3:-1] for v in grid("squares", **moves)]).T

    for end in "left", "right":
        ss_res, ss_tot = sums(**{end: [0.4, 3, 9.6]})
        assert (len(set(ss_res)), len(set(ss_tot))) == (3, 1)
    for i in range(5):
        assert [len(set(one)) for one in sums(**{f"y{i}": [0.4, 3, 9.6]})] == [3, 3]


def test_split():
    says("split", vi="R² kiểm tra dao động mạnh hơn R² huấn luyện", zh="测试 R² 比训练 R² 波动更大")
    says("split", vi="R² huấn luyện dao động mạnh lên", zh="训练 R² 的波动随之增大")
    views = grid("split", draw=[12 * draw for draw in DRAWS], share=[10, 20, 80])
    train, test = (
        each(views, lambda view, i=i: np.ptp(numbers(view.verdict)[i : i + 2])) for i in (1, 4)
    )
    assert (test > train)[:, :2].all()
    assert (train[:, 2] > 1.5 * train[:, 0]).all()


def test_constant():
    says("constant", vi="lớn nhất bằng 0 tại trung bình", zh="在均值处取得最大值 0")
    constants = np.array(steps(0.5, 9.5, 0.1))
    views = grid("constant", c=list(constants))
    assert results(views)[0] == approx(-((constants - 5) ** 2) / 4, abs=6e-4)
    assert list(constants[keys("constant", views) == "zero"]) == [5]


def test_degree():
    says(
        "degree", vi="R² huấn luyện vẫn tăng, còn R² kiểm tra thường giảm", zh="测试 R² 则往往下降"
    )
    views = grid("degree", draw=DRAWS, degree=range(1, 16))
    train, test = results(views)
    assert (np.diff(train) >= 0).all()
    assert (test[:, 14] < test[:, 2]).all()
    for said, scores in zip(keys("degree", views), test, strict=True):
        assert re.fullmatch("(under){2}(good)+(over)+", "".join(said))
        assert scores[said == "over"].max() <= scores[said == "good"].max()
        assert scores[said == "under"].max() < scores[said == "good"].min()

    says("degree", vi="đường bậc 3 thay đổi ít", zh="3 次曲线变化很小")
    fits = [view.model.fits for view in grid("degree", brief=False, draw=DRAWS[:20])]
    cubic, highest = (np.array([fit[i].test.predicted for fit in fits]) for i in (2, 14))
    moved = [np.abs(np.diff(curves, axis=0)).max(axis=1) for curves in (cubic, highest)]
    assert (moved[0] < moved[1]).all()
    assert np.median(moved[1]) > 10 * np.median(moved[0])


def test_noise_features():
    says("noise-features", vi="có thể tăng hoặc giảm tuỳ nhiễu", zh="随噪声不同而有升有降")
    says("noise-features", vi="R² kiểm tra giảm rõ rệt", zh="测试 R² 明显下降")
    train, test, adjusted = results(grid("noise-features", draw=DRAWS[:40], added=[0, 20, 30]))
    assert rising(train)
    assert (test[:, 1:] < test[:, :1] - 0.1).all()
    assert 0.3 < np.mean(adjusted[:, 1:] > adjusted[:, :1]) < 0.7


def test_residuals():
    says("residuals", vi="cho cùng một R²", zh="给出相同的 R²")
    for lang in LANGUAGES:
        names = catalogue("explorables", lang)["residuals"]["names"]
        caption = chapter("residuals", lang).partition("{explorable}")[2].partition(":::")[0]
        assert all(name.lower() in caption.lower() for name in names.values())
    views = grid("residuals", brief=False, set=list(names))
    assert set(results(views)[0]) == {0.8}
    straight, curved, funnel = (np.array(view.model.residuals) for view in views[:3])
    bend = np.linspace(-1, 1, 40) ** 2
    assert abs(np.corrcoef(bend, straight)[0, 1]) < 0.3 < 0.9 < np.corrcoef(bend, curved)[0, 1]
    assert funnel[20:].std() > 2 * funnel[:20].std()


def test_range():
    says("range", vi="RMSE không đổi, còn R² thay đổi theo", zh="RMSE 保持不变，R² 则随之变化")
    r2, rmse = results(grid("range", width=steps(0.5, 10, 0.1)))
    assert rising(r2)
    assert len(set(rmse)) == 1


def test_leverage():
    says(
        "leverage", vi="R² kiểm tra âm, trong khi R² huấn luyện không đổi", zh="而训练 R² 保持不变"
    )
    places = np.array(steps(5, 24, 0.5))
    views = grid("leverage", x=list(places))
    train, test = results(views)
    assert len(set(train)) == 1
    assert rising(-test)
    assert (test[keys("leverage", views) == "inside"] > 0.3).all()
    assert (test[places >= 16] < 0).all()


def test_folds():
    says("folds", vi="trung bình của chúng thường càng thấp", zh="其平均通常也越低")
    says("folds", vi="R² gộp thay đổi ít hơn nhiều", zh="合并 R² 的变化则小得多")
    views = grid("folds", draw=DRAWS, k=[3, 6, 15])
    mean, pooled = results(views)
    spread = each(views, lambda view: np.ptp(numbers(view.verdict)))
    assert (spread[:, 2] > spread[:, 0]).all()
    assert rising(np.median(spread, axis=0))
    assert np.mean(np.diff(mean) < 0) > 0.85
    assert (np.ptp(pooled, axis=1) < np.ptp(mean, axis=1) / 3).all()


def test_collinearity():
    says("collinearity", vi="tăng dần hệ số tương quan từ 0", zh="从 0 逐渐调大")
    assert probe([("collinearity", {})], brief=True)[0].state.r == 0
    says("collinearity", vi="các hệ số ước lượng càng phân tán", zh="系数的估计值越分散")
    views = grid("collinearity", draw=DRAWS[:30], r=[0, 0.5, 0.8, 0.9, 0.99])
    assert rising(each(views, lambda view: np.ptp(numbers(view.verdict)[1:3])))
    assert not np.ptp(results(views)[1], axis=1).any()


def test_significance():
    says("significance", vi="R² cần để đạt mức ấy càng nhỏ", zh="达到显著所需的 R² 越小")
    r2, sizes = steps(0.05, 0.95, 0.05), range(4, 121)
    views = grid("significance", r2=r2, n=sizes)
    needed = each(views, lambda view: numbers(view.verdict)[-1])
    significant = keys("significance", views) == "significant"
    assert (np.diff(needed) <= 0).all()
    # The numbers agree with the verdict as they are rounded on the screen.
    assert (significant == (np.c_[r2] > needed)).all()
    assert (significant == (results(views)[1] < 0.05)).all()
    says("significance", vi="R² bằng 0.1", zh="R² 等于 0.1")
    assert sizes[significant[r2.index(0.1)].argmax()] == 39


def test_panel():
    for lang in LANGUAGES:
        control = text("explorables.panel.slope", lang).lower()
        before, _, after = chapter("panel", lang).partition(":::{explorable}")
        assert control in before.strip().rpartition("\n")[2]
        assert control in after.partition(":::")[0]
    says("panel", vi="không làm đổi R² trong nhóm", zh="不改变组内 R²")
    within, between, overall = results(grid("panel", noise=[0, 0.5, 1.5], slope=steps(0, 1.2, 0.1)))
    assert not np.ptp(within, axis=1).any()
    assert rising(between)
    assert rising(overall)


def test_bootstrap():
    says("bootstrap", vi="từ 10 lên 30 rồi 100, khoảng hẹp dần", zh="从 10 增大到 30 再到 100")
    assert probe([("bootstrap", {"set": 99, "press": "fresh"})], brief=True)[0].state.set == 0

    def ends(views):
        return (each(views, lambda view, i=i: numbers(view.formulas[1])[i]) for i in (-2, -1))

    views = grid("bootstrap", set=range(100), n=[10, 30, 100])
    low, high = ends(views)
    width = high - low
    assert (width[:, 1:] < 0.9 * width[:, :-1]).all()

    says("bootstrap", vi="đôi khi không chứa R² thật", zh="有时不包含真实 R²")
    truth = 1.6**2 / (1.6**2 + 1)
    covers = keys("bootstrap", views) == "covers"
    clear = np.minimum(abs(low - truth), abs(high - truth)) > 5e-4
    assert (covers == ((low < truth) & (truth < high)))[clear].all()
    assert all(0.85 <= share < 0.98 for share in covers.mean(axis=0))
    assert len(set(zip(low[:, 1], high[:, 1], strict=True))) == 100

    says("bootstrap", vi="chỉ làm hai đầu khoảng xê dịch", zh="只会使两端随机地移动")
    again = grid("bootstrap", set=range(10, 15), draw=DRAWS[:10], n=[30])[..., 0]
    assert not np.ptp(results(again)[0], axis=1).any()
    moved, _ = ends(again)
    assert all(0 < spread < low[:, 1].std() for spread in moved.std(axis=1))
