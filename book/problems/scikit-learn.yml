- id: shapes_after_split
  level: easy
  skill: concept
  reread: scikit-learn/diabetes
  question:
    vi: |
      Bảng `X` có <<n>> quan sát và <<p>> đặc trưng. Ta chia dữ liệu với các thiết lập mặc định:

      ```python
      a, b, c, d = train_test_split(X, y)
      ```

      `<<name>>.shape` là gì?
    zh: |
      特征表 `X` 有 <<n>> 个观测、<<p>> 个特征。按默认设置划分数据：

      ```python
      a, b, c, d = train_test_split(X, y)
      ```

      `<<name>>.shape` 是什么？
  options:
  - when: name == "a"
    text:
      vi: '`(<<train>>, <<p>>)`'
      zh: '`(<<train>>, <<p>>)`'
    why:
      vi: Đây là kích thước của bảng đặc trưng huấn luyện, kết quả thứ nhất.
      zh: 这是训练集特征表的形状，即第一个返回值。
  - when: name == "b"
    text:
      vi: '`(<<test>>, <<p>>)`'
      zh: '`(<<test>>, <<p>>)`'
    why:
      vi: Đây là kích thước của bảng đặc trưng kiểm tra, kết quả thứ hai.
      zh: 这是测试集特征表的形状，即第二个返回值。
  - when: name == "c"
    text:
      vi: '`(<<train>>,)`'
      zh: '`(<<train>>,)`'
    why:
      vi: Đây là kích thước của biến mục tiêu trong tập huấn luyện, kết quả thứ ba.
      zh: 这是训练集目标变量的形状，即第三个返回值。
  - when: name == "d"
    text:
      vi: '`(<<test>>,)`'
      zh: '`(<<test>>,)`'
    why:
      vi: Đây là kích thước của biến mục tiêu trong tập kiểm tra, kết quả thứ tư.
      zh: 这是测试集目标变量的形状，即第四个返回值。
  solution:
    vi: Hàm trả về lần lượt `X_train`, `X_test`, `y_train`, `y_test`, nên `<<name>>` là `<<role>>`. Tập kiểm tra nhận $<<n>>/4 = <<test>>$ quan sát, tập huấn luyện nhận <<train>> quan sát còn lại. Mỗi bảng đặc trưng giữ đủ <<p>> cột, còn biến mục tiêu là mảng một chiều.
    zh: 函数依次返回 `X_train`、`X_test`、`y_train`、`y_test`，所以 `<<name>>` 是 `<<role>>`。测试集分到 $<<n>>/4 = <<test>>$ 个观测，其余 <<train>> 个归训练集。特征表保留全部 <<p>> 列，目标变量则是一维数组。

- id: predict_from_attributes
  level: easy
  skill: output
  reread: scikit-learn/diabetes
  question:
    vi: |
      Một `LinearRegression` dự đoán thời gian giao hàng (phút) từ ba đặc trưng: quãng đường `km`, số món `items` và số năm kinh nghiệm của tài xế `years` (số liệu giả định).

      ```text
      >>> print(model.feature_names_in_)
      ['km' 'items' 'years']
      >>> print(model.coef_.round(1))
      <<coef>>
      >>> print(model.intercept_.round(1))
      <<w0:.1f>>
      ```

      Mô hình dự đoán bao nhiêu phút cho một đơn có <<items>> món và quãng đường <<km>> km, nếu tài xế có <<years>> năm kinh nghiệm?
    zh: |
      某 `LinearRegression` 用三个特征预测送达用时（分钟）：距离 `km`、餐品份数 `items` 和骑手的从业年数 `years`（虚构数据）。

      ```text
      >>> print(model.feature_names_in_)
      ['km' 'items' 'years']
      >>> print(model.coef_.round(1))
      <<coef>>
      >>> print(model.intercept_.round(1))
      <<w0:.1f>>
      ```

      某订单有 <<items>> 份餐品，距离 <<km>> 公里，骑手已从业 <<years>> 年。模型预测的用时是多少分钟？
  number:
    answer: pred
    decimals: 1
    mistakes:
    - value: pred - w0
      why:
        vi: Bạn đã quên hệ số chặn. Nó nằm trong `intercept_`, không nằm trong `coef_`.
        zh: 漏掉了截距。它在 `intercept_` 中，不在 `coef_` 中。
    - value: w0 + w @ [items, km, years]
      why:
        vi: 'Các hệ số xếp theo thứ tự cột của `X`: `km` trước, rồi đến `items`.'
        zh: 系数按 `X` 各列的顺序排列：先是 `km`，然后才是 `items`。
    - value: w0 + abs(w) @ [km, items, years]
      why:
        vi: Hệ số của `years` là số âm, nên số hạng này được trừ đi.
        zh: '`years` 的系数是负数，这一项应当减去。'
  solution:
    vi: |
      Nhân từng hệ số với đặc trưng ở cùng vị trí, rồi cộng hệ số chặn:

      $$
      \begin{aligned}
      \hat y = {} & <<w0>> + <<w[0]>> \times <<km>> \\
      & + <<w[1]>> \times <<items>> - <<-w[2]>> \times <<years>> \\
      = {} & <<pred:.1f>>
      \end{aligned}
      $$
    zh: |
      把各系数与同一位置的特征相乘，再加上截距：

      $$
      \begin{aligned}
      \hat y = {} & <<w0>> + <<w[0]>> \times <<km>> \\
      & + <<w[1]>> \times <<items>> - <<-w[2]>> \times <<years>> \\
      = {} & <<pred:.1f>>
      \end{aligned}
      $$

- id: score_by_hand
  level: medium
  skill: calculation
  reread: scikit-learn/score
  question:
    vi: |
      Trên tập huấn luyện, `model` khớp được đường $\hat y = <<w0>> + <<w1>>x$, và biến mục tiêu có trung bình <<train_mean>>. Tập kiểm tra gồm bốn quan sát sau (số liệu giả định).

      | Quan sát | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $x$ | <<x:|>> |
      | $y$ | <<y:|>> |

      `model.score(X_test, y_test)` trả về bao nhiêu?
    zh: |
      `model` 在训练集上拟合出直线 $\hat y = <<w0>> + <<w1>>x$，训练集目标变量的均值为 <<train_mean>>。测试集是下面四个观测（虚构数据）。

      | 观测 | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $x$ | <<x:|>> |
      | $y$ | <<y:|>> |

      `model.score(X_test, y_test)` 返回多少？
  number:
    answer: 1 - u / v
    decimals: 2
    mistakes:
    - value: 1 - u / np.sum((y - train_mean) ** 2)
      why:
        vi: Bạn đã dùng trung bình của tập huấn luyện. `score` dùng trung bình của chính các giá trị đang được đánh giá.
        zh: 用成了训练集的均值。`score` 用的是当前用于评价的实际值的均值。
    - value: np.sum((pred - y.mean()) ** 2) / v
      why:
        vi: Đây là $SS_{\text{reg}}/SS_{\text{tot}}$. Trên tập kiểm tra, tỷ số ấy nói chung khác R².
        zh: 这是 $SS_{\text{reg}}/SS_{\text{tot}}$，在测试集上它一般不等于 R²。
    - value: u / v
      why:
        vi: Đây là $SS_{\text{res}}/SS_{\text{tot}}$. `score` trả về 1 trừ đi tỷ số này.
        zh: 这是 $SS_{\text{res}}/SS_{\text{tot}}$，`score` 返回的是 1 减去它。
  solution:
    vi: |
      `score` dùng đường thẳng đã có để dự đoán, không khớp lại. Trung bình của tập kiểm tra là $\bar y = <<y.mean()>>$.

      | Quan sát | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $\hat y$ | <<pred:|>> |
      | $y - \hat y$ | <<e:|>> |
      | $y - \bar y$ | <<d:|>> |

      $$
      \begin{aligned}
      SS_{\text{res}} &= <<" + ".join(map(printed, e**2))>> = <<u>> \\
      SS_{\text{tot}} &= <<" + ".join(map(printed, d**2))>> = <<v>> \\
      R^2 &= 1 - <<u>>/<<v>> \approx <<1 - u / v:.2f>>
      \end{aligned}
      $$
    zh: |
      `score` 用已有的直线作预测，不会重新拟合。测试集的均值为 $\bar y = <<y.mean()>>$。

      | 观测 | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $\hat y$ | <<pred:|>> |
      | $y - \hat y$ | <<e:|>> |
      | $y - \bar y$ | <<d:|>> |

      $$
      \begin{aligned}
      SS_{\text{res}} &= <<" + ".join(map(printed, e**2))>> = <<u>> \\
      SS_{\text{tot}} &= <<" + ".join(map(printed, d**2))>> = <<v>> \\
      R^2 &= 1 - <<u>>/<<v>> \approx <<1 - u / v:.2f>>
      \end{aligned}
      $$

- id: weighted_score
  level: hard
  skill: calculation
  reread: scikit-learn/weights
  question:
    vi: |
      **Mở rộng.** Trong một cuộc khảo sát giả định, ba hộ đại diện cho ba nhóm dân cư lớn nhỏ khác nhau, nên có trọng số $s$ khác nhau.

      | Hộ | 1 | 2 | 3 |
      |---|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |
      | $s$ | <<s:|>> |

      `r2_score(y, y_pred, sample_weight=s)` trả về bao nhiêu?
    zh: |
      **选读**：在一次虚构的调查中，三个住户分别代表规模不同的三类居民，因而权重 $s$ 不同。

      | 住户 | 1 | 2 | 3 |
      |---|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |
      | $s$ | <<s:|>> |

      `r2_score(y, y_pred, sample_weight=s)` 返回多少？
  number:
    answer: 1 - u / v
    decimals: 3
    mistakes:
    - value: 1 - u / (s @ (y - y.mean()) ** 2)
      why:
        vi: Bạn đã dùng trung bình không có trọng số. Trọng số có mặt cả trong trung bình.
        zh: 均值没有加权。求均值时同样要用权重。
    - value: 1 - (e @ e) / (3 * y.var())
      why:
        vi: Đây là R² không có trọng số.
        zh: 这是不加权的 R²。
    - value: 1 - u / (d @ d)
      why:
        vi: Bạn đã quên nhân trọng số vào từng số hạng của mẫu số.
        zh: 分母的各项漏乘了权重。
  solution:
    vi: |
      Trung bình có trọng số là $\bar y_s = (<<" + ".join(map(printed, s * y))>>)/<<s.sum()>> = <<centre>>$.

      | Hộ | 1 | 2 | 3 | Tổng |
      |---|--:|--:|--:|--:|
      | $s\,(y - \hat y)^2$ | <<s * e**2:|>> | <<u>> |
      | $s\,(y - \bar y_s)^2$ | <<s * d**2:|>> | <<v>> |

      Vậy $R^2 = 1 - <<u>>/<<v>> \approx <<1 - u / v:.3f>>$.
    zh: |
      加权均值为 $\bar y_s = (<<" + ".join(map(printed, s * y))>>)/<<s.sum()>> = <<centre>>$。

      | 住户 | 1 | 2 | 3 | 合计 |
      |---|--:|--:|--:|--:|
      | $s\,(y - \hat y)^2$ | <<s * e**2:|>> | <<u>> |
      | $s\,(y - \bar y_s)^2$ | <<s * d**2:|>> | <<v>> |

      所以 $R^2 = 1 - <<u>>/<<v>> \approx <<1 - u / v:.3f>>$。

- id: swapped_in_a_report
  level: hard
  skill: fault
  reread: scikit-learn/argument-order
  question:
    vi: 'Một đồ án giả định viết: “Chúng em gọi `r2_score(y_pred, y_test)` và được R² kiểm tra bằng $<<reported:.2f>>$.” Phụ lục của đồ án cho biết `np.var(y_test)` là <<var_y>> và `np.var(y_pred)` là <<var_pred>>. Giá trị đúng của R² kiểm tra là bao nhiêu?'
    zh: 一份虚构的课程报告写道：“调用 `r2_score(y_pred, y_test)`，得到测试 R² 为 $<<reported:.2f>>$。”报告的附录给出 `np.var(y_test)` 为 <<var_y>>，`np.var(y_pred)` 为 <<var_pred>>。正确的测试 R² 是多少？
  number:
    answer: 1 - mse / var_y
    decimals: 2
    mistakes:
    - value: reported
      why:
        vi: Hai đối số đã bị viết ngược. MSE không đổi khi đổi chỗ chúng, nhưng R² thì đổi.
        zh: 两个参数写反了。交换顺序不改变 MSE，却会改变 R²。
    - value: var_pred / var_y
      why:
        vi: Tỷ số hai phương sai không so từng dự đoán với giá trị thực tế. Hãy tìm lại MSE trước.
        zh: 两个方差之比没有把预测值与实际值逐一比较。应先还原出 MSE。
    - value: mse / var_y
      why:
        vi: Đây là tỷ lệ sai số bình phương còn lại. Phải lấy 1 trừ đi nó.
        zh: 这是剩余的平方误差比例，还要用 1 减去它。
  solution:
    vi: |
      Mẫu số đo độ phân tán của đối số thứ nhất, nên đồ án đã tính $1 - \text{MSE}/<<var_pred>>$. MSE không phụ thuộc vào thứ tự. Ta tìm lại nó rồi chia cho đúng phương sai:

      $$
      \begin{aligned}
      \text{MSE} &= (1 - <<bracketed(reported, ".2f")>>) \times <<var_pred>> = <<mse>> \\
      R^2 &= 1 - <<mse>>/<<var_y>> \approx <<1 - mse / var_y:.2f>>
      \end{aligned}
      $$
    zh: |
      分母取的是第一个参数的方差，所以报告算的是 $1 - \text{MSE}/<<var_pred>>$。MSE 与顺序无关，先把它还原出来，再除以正确的方差：

      $$
      \begin{aligned}
      \text{MSE} &= (1 - <<bracketed(reported, ".2f")>>) \times <<var_pred>> = <<mse>> \\
      R^2 &= 1 - <<mse>>/<<var_y>> \approx <<1 - mse / var_y:.2f>>
      \end{aligned}
      $$

- id: faulty_script
  level: medium
  skill: fault
  reread: scikit-learn/diabetes
  question:
    vi: |
      Sau khi chia dữ liệu `X`, `y` thành tập huấn luyện và tập kiểm tra, một sinh viên viết đoạn mã sau để báo cáo R² huấn luyện và R² kiểm tra. Mã chạy không báo lỗi, nhưng có một dòng sai. Đó là dòng nào?

      ```python
      <<script>>
      ```
    zh: |
      把数据 `X`、`y` 划分成训练集和测试集之后，一名学生用下面的代码报告训练 R² 和测试 R²。代码运行时没有报错，但有一行是错的。是哪一行？

      ```python
      <<script>>
      ```
  options:
  - when: bad == 0
    text:
      vi: Dòng 1
      zh: 第 1 行
    why:
      vi: Dòng 1 cần khớp mô hình trên riêng tập huấn luyện, và nó <<"không làm" if bad == 0 else "đã làm đúng">> như vậy.
      zh: 第 1 行应当只用训练集拟合，这一行<<"没有做到" if bad == 0 else "没有错">>。
  - when: bad == 1
    text:
      vi: Dòng 2
      zh: 第 2 行
    why:
      vi: Dòng 2 cần so dự đoán với giá trị thực tế của tập huấn luyện, và nó <<"không làm" if bad == 1 else "đã làm đúng">> như vậy.
      zh: 第 2 行应当在训练集上比较预测值与实际值，这一行<<"没有做到" if bad == 1 else "没有错">>。
  - when: bad == 2
    text:
      vi: Dòng 3
      zh: 第 3 行
    why:
      vi: Dòng 3 cần cho ra các dự đoán của mô hình trên tập kiểm tra, và nó <<"không làm" if bad == 2 else "đã làm đúng">> như vậy.
      zh: 第 3 行应当给出模型对测试集的预测值，这一行<<"没有做到" if bad == 2 else "没有错">>。
  - when: bad == 3
    text:
      vi: Dòng 4
      zh: 第 4 行
    why:
      vi: Dòng 4 cần tính R² của các dự đoán so với giá trị thực tế của tập kiểm tra, và nó <<"không làm" if bad == 3 else "đã làm đúng">> như vậy.
      zh: 第 4 行应当以测试集的实际值为准计算预测值的 R²，这一行<<"没有做到" if bad == 3 else "没有错">>。
  solution:
    vi: |
      Dòng <<bad + 1>> <<[["khớp trên cả các quan sát kiểm tra", "khớp trên tập kiểm tra"], ["đánh giá trên cả hai tập gộp lại", "tính R² kiểm tra"], ["dự đoán cho các hàng đầu của `X`, trong khi tập kiểm tra được chọn ngẫu nhiên"], ["viết ngược hai đối số", "so dự đoán với chính nó"]][bad][way]>>. Dòng đúng là:

      ```python
      <<repair>>
      ```
    zh: |
      第 <<bad + 1>> 行<<[["让测试集也参与了拟合", "用测试集作了拟合"], ["把两个集合混在一起评价", "算的是测试 R²"], ["预测的是 `X` 的前几行，而测试集是随机选出的"], ["把两个参数写反了", "拿预测值和它自己比较"]][bad][way]>>。应改为：

      ```python
      <<repair>>
      ```

- id: forty_splits
  level: medium
  skill: plot
  reread: scikit-learn/splits
  question:
    vi: Một bộ dữ liệu được chia ngẫu nhiên 40 lần. Mỗi điểm cho R² huấn luyện và R² kiểm tra của một lần chia (số liệu giả định). Mô tả nào phù hợp nhất?
    zh: 把一份数据随机划分 40 次，图中每个点是一次划分的训练 R² 和测试 R²（虚构数据）。哪种描述最恰当？
  plot:
    points: {x: train, y: test}
    lines:
    - x: '[0, 1]'
      y: '[0, 1]'
      label:
        vi: Hai R² bằng nhau
        zh: 两个 R² 相等
    x_label:
      vi: R² huấn luyện
      zh: 训练 R²
    y_label:
      vi: R² kiểm tra
      zh: 测试 R²
    alt:
      vi: R² huấn luyện ở quanh <<train.mean():.2f>>; R² kiểm tra trải từ <<test.min():.2f>> đến <<test.max():.2f>>.
      zh: 训练 R² 在 <<train.mean():.2f>> 附近，测试 R² 在 <<test.min():.2f>> 到 <<test.max():.2f>> 之间。
  options:
  - when: overfits and varies
    text:
      vi: Quá khớp nặng; R² kiểm tra dao động mạnh.
      zh: 过拟合严重，测试 R² 波动很大。
    why:
      vi: Khi đó các điểm nằm hẳn dưới đường chéo và trải dài theo phương đứng.
      zh: 这种情形下，各点远在对角线下方，且上下拉得很开。
  - when: overfits and not varies
    text:
      vi: Quá khớp nặng; R² kiểm tra dao động ít.
      zh: 过拟合严重，测试 R² 波动很小。
    why:
      vi: Khi đó các điểm chụm lại thành một cụm nằm hẳn dưới đường chéo.
      zh: 这种情形下，各点聚成一团，远在对角线下方。
  - when: varies and not overfits
    text:
      vi: Quá khớp nhẹ; R² kiểm tra dao động mạnh.
      zh: 过拟合轻微，测试 R² 波动很大。
    why:
      vi: Khi đó các điểm trải dài về cả hai phía của đường chéo.
      zh: 这种情形下，各点在对角线两侧上下拉得很开。
  - when: not (overfits or varies)
    text:
      vi: Quá khớp nhẹ; R² kiểm tra dao động ít.
      zh: 过拟合轻微，测试 R² 波动很小。
    why:
      vi: Khi đó các điểm chụm lại sát đường chéo.
      zh: 这种情形下，各点聚成一团，紧挨着对角线。
  solution:
    vi: 'Mức quá khớp được đọc từ vị trí của cả đám điểm: trung bình, R² huấn luyện là <<train.mean():.2f>> và R² kiểm tra là <<test.mean():.2f>>, tức chênh <<"nhiều" if overfits else "ít">>. Dao động do cách chia được đọc từ chiều cao của đám điểm: R² kiểm tra trải từ <<test.min():.2f>> đến <<test.max():.2f>>, một khoảng <<"rộng" if varies else "hẹp">>.'
    zh: 过拟合的程度看点群的位置：训练 R² 平均为 <<train.mean():.2f>>，测试 R² 平均为 <<test.mean():.2f>>，相差<<"很大" if overfits else "很小">>。划分带来的波动看点群的上下跨度：测试 R² 从 <<test.min():.2f>> 到 <<test.max():.2f>>，范围<<"很宽" if varies else "很窄">>。

- id: swapped_is_lower
  level: hard
  skill: proof
  reread: scikit-learn/argument-order
  question:
    vi: Một `LinearRegression` có hệ số chặn được đánh giá trên chính tập huấn luyện, và có $0 < R^2 < 1$. Gọi $Q$ là kết quả của lệnh viết ngược `r2_score(y_pred, y)`. Chứng minh rằng $Q = 2 - 1/R^2$ và $Q < R^2$. Khi nào $Q$ âm?
    zh: 带截距的 `LinearRegression` 在训练集上的决定系数满足 $0 < R^2 < 1$。把参数写反，记 `r2_score(y_pred, y)` 的结果为 $Q$。证明 $Q = 2 - 1/R^2$，且 $Q < R^2$。$Q$ 何时为负？
  written:
    lines: 12
  solution:
    vi: |
      Các phần dư có tổng bằng 0, nên trung bình của các dự đoán bằng $\bar y$. Mẫu số của $Q$ vì thế là $\sum (\hat y_i - \bar y)^2 = SS_{\text{reg}}$, còn tử số vẫn là $SS_{\text{res}}$. Chia cả hai cho $SS_{\text{tot}}$ và dùng phép phân tích tổng bình phương:

      $$
      \begin{aligned}
      Q &= 1 - \frac{1 - R^2}{R^2} = 2 - \frac{1}{R^2} \\
      R^2 - Q &= \frac{(1 - R^2)^2}{R^2} > 0
      \end{aligned}
      $$

      $Q < 0$ khi và chỉ khi $R^2 < 0.5$. Khi R² gần 1, hiệu trên rất nhỏ, nên lỗi khó bị phát hiện.
    zh: |
      残差之和为 0，所以预测值的均值等于 $\bar y$。于是 $Q$ 中的分母是 $\sum (\hat y_i - \bar y)^2 = SS_{\text{reg}}$，分子仍是 $SS_{\text{res}}$。两者同除以 $SS_{\text{tot}}$，并利用平方和的分解：

      $$
      \begin{aligned}
      Q &= 1 - \frac{1 - R^2}{R^2} = 2 - \frac{1}{R^2} \\
      R^2 - Q &= \frac{(1 - R^2)^2}{R^2} > 0
      \end{aligned}
      $$

      当且仅当 $R^2 < 0.5$ 时 $Q < 0$。R² 接近 1 时两者之差很小，错误也就不易察觉。

- id: five_real_splits
  level: easy
  skill: data
  reread: scikit-learn/splits
  question:
    vi: |
      Bộ dữ liệu tiểu đường được chia năm lần với năm hạt giống, và mỗi lần ta khớp một mô hình tuyến tính với cả mười đặc trưng.

      | Hạt giống | R² huấn luyện | R² kiểm tra |
      |--:|--:|--:|
      <<rows>>

      Dùng cả bảng để ước lượng mức lạc quan của R² huấn luyện: trung bình, nó cao hơn R² kiểm tra bao nhiêu?
    zh: |
      用五个随机种子分别划分糖尿病数据，每次都用全部十个特征拟合线性模型。

      | 种子 | 训练 R² | 测试 R² |
      |--:|--:|--:|
      <<rows>>

      利用整张表估计训练 R² 偏高的程度：平均而言，它比测试 R² 高多少？
  number:
    answer: gaps.mean()
    decimals: 3
    mistakes:
    - value: abs(gaps).mean()
      why:
        vi: Phải giữ dấu của từng hiệu. Bỏ dấu thì dao động do cách chia cũng bị tính là quá khớp.
        zh: 各个差要保留符号。取绝对值会把划分带来的波动也算作过拟合。
    - value: gaps.max()
      why:
        vi: Đây là chênh lệch của lần chia bất lợi nhất. Một lần chia không đại diện cho mô hình.
        zh: 这是最不利的一次划分的差距，单独一次不能代表模型。
    - value: gaps.sum()
      why:
        vi: Đây là tổng của năm hiệu. Còn phải chia cho 5.
        zh: 这是五个差的总和，还要除以 5。
  solution:
    vi: Lấy R² huấn luyện trừ R² kiểm tra ở từng dòng, ta được $<<gaps:.2f>>$. Trung bình là $<<gaps.sum():.2f>>/5 = <<gaps.mean():.3f>>$. Các hiệu khác nhau nhiều và có cả số âm, nên không thể kết luận về quá khớp từ một lần chia; ngay cả trung bình của năm lần cũng mới là ước lượng thô.
    zh: 逐行用训练 R² 减去测试 R²，得 $<<gaps:.2f>>$，均值为 $<<gaps.sum():.2f>>/5 = <<gaps.mean():.3f>>$。这些差彼此悬殊，还有负数，可见不能凭一次划分判断过拟合；即使是五次的平均，也只是粗略的估计。

- id: two_features_held_out
  level: medium
  skill: data
  computer: true
  reread: scikit-learn/diabetes
  question:
    vi: |
      Đoạn mã sau lấy hai đặc trưng của bộ dữ liệu tiểu đường.

      ```python
      import r2book
      data = r2book.datasets.diabetes()
      X = data.data[:, [2, <<column>>]]  # bmi, <<feature>>
      y = data.target
      ```

      Chia dữ liệu bằng `r2book.train_test_split` với `random_state=<<seed>>` và tỷ lệ mặc định, rồi khớp một mô hình tuyến tính. R² kiểm tra bằng bao nhiêu?
    zh: |
      下面的代码从糖尿病数据中取出两个特征。

      ```python
      import r2book
      data = r2book.datasets.diabetes()
      X = data.data[:, [2, <<column>>]]  # bmi, <<feature>>
      y = data.target
      ```

      用 `r2book.train_test_split` 按默认比例划分数据，取 `random_state=<<seed>>`，再拟合线性模型。测试 R² 是多少？
  number:
    answer: test
    decimals: 3
    mistakes:
    - value: train
      why:
        vi: Đây là R² huấn luyện. Hãy đánh giá trên tập kiểm tra.
        zh: 这是训练 R²，应当在测试集上评价。
    - value: leaked
      why:
        vi: Bạn đã khớp trên toàn bộ dữ liệu. Tập kiểm tra không được tham gia vào việc khớp.
        zh: 这是用全部数据拟合的结果。测试集不能参与拟合。
    - value: swapped
      why:
        vi: Hai đối số của `r2_score` bị viết ngược. Giá trị thực tế phải đứng trước.
        zh: '`r2_score` 的两个参数写反了，实际值应当在前。'
  solution:
    vi: |
      Chia trước, khớp trên tập huấn luyện, rồi đánh giá trên tập kiểm tra:

      ```python
      parts = r2book.train_test_split(
          X, y, random_state=<<seed>>
      )
      X_train, X_test, y_train, y_test = parts
      model = r2book.fit_ols(X_train, y_train)
      print(model.score(X_test, y_test))
      ```

      R² kiểm tra là <<test:.3f>>, còn R² huấn luyện là <<train:.3f>>. Một hạt giống khác sẽ cho hai số khác.
    zh: |
      先划分，再用训练集拟合，最后在测试集上评价：

      ```python
      parts = r2book.train_test_split(
          X, y, random_state=<<seed>>
      )
      X_train, X_test, y_train, y_test = parts
      model = r2book.fit_ols(X_train, y_train)
      print(model.score(X_test, y_test))
      ```

      测试 R² 为 <<test:.3f>>，训练 R² 为 <<train:.3f>>。换一个随机种子，这两个数都会改变。
