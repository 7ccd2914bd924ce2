- id: slope_of_five_points
  level: easy
  skill: calculation
  reread: least-squares/line
  question:
    vi: |
      Một chủ vườn ghi lại lượng phân bón $x$ (kg) và sản lượng $y$ (kg) của năm cây vải thiều (số liệu giả định).

      | Cây | 1 | 2 | 3 | 4 | 5 |
      |---|--:|--:|--:|--:|--:|
      | $x$ | <<x:|>> |
      | $y$ | <<y:|>> |

      Tính hệ số góc của đường bình phương tối thiểu khi hồi quy $y$ theo $x$.
    zh: |
      某果园记录了五棵荔枝树的施肥量 $x$（千克）和产量 $y$（千克），数据是虚构的。

      | 编号 | 1 | 2 | 3 | 4 | 5 |
      |---|--:|--:|--:|--:|--:|
      | $x$ | <<x:|>> |
      | $y$ | <<y:|>> |

      把 $y$ 对 $x$ 回归，求最小二乘直线的斜率。
  number:
    answer: s_xy / s_xx
    decimals: 2
    mistakes:
    - value: s_xy / (dy @ dy)
      why:
        vi: Bạn đã chia cho $S_{yy}$, tức là hồi quy $x$ theo $y$. Mẫu số phải là $S_{xx}$.
        zh: 分母用成了 $S_{yy}$，那是 $x$ 对 $y$ 回归的斜率。分母应当是 $S_{xx}$。
    - value: (y[4] - y[0]) / (x[4] - x[0])
      why:
        vi: Đây là độ dốc của đoạn nối hai điểm ngoài cùng. Bình phương tối thiểu dùng cả năm điểm.
        zh: 这是首尾两点连线的斜率。最小二乘法要用到全部五个点。
    - value: (x @ y) / (x @ x)
      why:
        vi: Bạn chưa trừ trung bình. $S_{xy}$ và $S_{xx}$ được tính từ các độ lệch.
        zh: 没有减去均值。$S_{xy}$ 和 $S_{xx}$ 要用离差计算。
  solution:
    vi: |
      Hai trung bình là $\bar x = <<x.mean()>>$ và $\bar y = <<y.mean()>>$. Lập bảng các độ lệch:

      | Cây | 1 | 2 | 3 | 4 | 5 | Tổng |
      |---|--:|--:|--:|--:|--:|--:|
      | $d_x$ | <<dx:|>> | 0 |
      | $d_y$ | <<dy:|>> | 0 |
      | $d_x d_y$ | <<dx * dy:|>> | <<s_xy>> |
      | $d_x^2$ | <<dx**2:|>> | <<s_xx>> |

      Vậy $w_1 = S_{xy}/S_{xx} = <<s_xy>>/<<s_xx>> = <<s_xy / s_xx>>$. Cây được bón nhiều hơn 1 kg có sản lượng dự đoán cao hơn <<s_xy / s_xx>> kg.
    zh: |
      两个均值为 $\bar x = <<x.mean()>>$，$\bar y = <<y.mean()>>$。列出离差：

      | 编号 | 1 | 2 | 3 | 4 | 5 | 合计 |
      |---|--:|--:|--:|--:|--:|--:|
      | $d_x$ | <<dx:|>> | 0 |
      | $d_y$ | <<dy:|>> | 0 |
      | $d_x d_y$ | <<dx * dy:|>> | <<s_xy>> |
      | $d_x^2$ | <<dx**2:|>> | <<s_xx>> |

      所以 $w_1 = S_{xy}/S_{xx} = <<s_xy>>/<<s_xx>> = <<s_xy / s_xx>>$。施肥量多 1 千克，预测产量就高 <<s_xy / s_xx>> 千克。

- id: final_from_midterm
  level: medium
  skill: calculation
  reread: least-squares/galton
  question:
    vi: |
      Bảng tóm tắt điểm hai bài thi của một lớp, theo thang 100 (số liệu giả định). Hệ số tương quan giữa hai điểm là <<r>>.

      | Bài thi | Trung bình | Độ lệch chuẩn |
      |---|--:|--:|
      | Giữa kỳ | <<mean_x>> | <<s_x>> |
      | Cuối kỳ | <<mean_y>> | <<s_y>> |

      Một sinh viên được <<x>> điểm giữa kỳ. Đường bình phương tối thiểu dự đoán điểm cuối kỳ của người này là bao nhiêu?
    zh: |
      下表是某班两次考试成绩（百分制）的概况，数据是虚构的。两次成绩的相关系数为 <<r>>。

      | 考试 | 均值 | 标准差 |
      |---|--:|--:|
      | 期中 | <<mean_x>> | <<s_x>> |
      | 期末 | <<mean_y>> | <<s_y>> |

      某学生期中得了 <<x>> 分。按最小二乘直线预测，其期末成绩是多少分？
  number:
    answer: pred
    decimals: 1
    mistakes:
    - value: mean_y + s_y / s_x * d
      why:
        vi: Bạn đã bỏ quên $r$. Dự đoán phải gần trung bình hơn, nếu đo bằng số độ lệch chuẩn.
        zh: 漏乘了 $r$。以标准差为单位，预测值应当更靠近均值。
    - value: mean_y + r * d
      why:
        vi: Hệ số góc chỉ bằng $r$ khi hai độ lệch chuẩn bằng nhau. Ở đây còn phải nhân với $s_y/s_x$.
        zh: 两个标准差相等时斜率才等于 $r$，这里还要乘以 $s_y/s_x$。
    - value: mean_y + r * s_x / s_y * d
      why:
        vi: Tỷ số hai độ lệch chuẩn bị đảo. Độ lệch chuẩn của biến phụ thuộc nằm ở tử số.
        zh: 两个标准差之比写反了，因变量的标准差应在分子上。
  solution:
    vi: |
      Gọi $x$ là điểm giữa kỳ và $y$ là điểm cuối kỳ. Đường thẳng đi qua điểm trung bình, nên

      $$
      \begin{aligned}
      w_1 &= r\,\frac{s_y}{s_x} = <<r>> \times \frac{<<s_y>>}{<<s_x>>} = <<w1>> \\
      \hat y &= \bar y + w_1 (x - \bar x) \\
      &= <<mean_y>> + <<w1>> \times <<bracketed(d)>> = <<pred>>
      \end{aligned}
      $$

      Điểm giữa kỳ cách trung bình <<abs(d) / s_x>> độ lệch chuẩn, còn dự đoán chỉ cách <<r * abs(d) / s_x>> độ lệch chuẩn. Đó là hồi quy về trung bình.
    zh: |
      记期中成绩为 $x$，期末成绩为 $y$。直线经过均值点，所以

      $$
      \begin{aligned}
      w_1 &= r\,\frac{s_y}{s_x} = <<r>> \times \frac{<<s_y>>}{<<s_x>>} = <<w1>> \\
      \hat y &= \bar y + w_1 (x - \bar x) \\
      &= <<mean_y>> + <<w1>> \times <<bracketed(d)>> = <<pred>>
      \end{aligned}
      $$

      期中成绩偏离均值 <<abs(d) / s_x>> 个标准差，预测值只偏离 <<r * abs(d) / s_x>> 个标准差，这就是向均值回归。

- id: line_drawn_by_eye
  level: hard
  skill: calculation
  reread: least-squares/minimum
  question:
    vi: Một mẫu giả định gồm <<n>> quan sát có $\bar x = <<mean_x>>$, $\bar y = <<mean_y>>$, $S_{xx} = <<s_xx>>$, $S_{xy} = <<s_xy>>$ và $S_{yy} = <<s_yy>>$. Một sinh viên ước lượng bằng mắt và kẻ đường $\hat y = <<a>> + <<b>>x$. Tổng bình phương phần dư của đường này bằng bao nhiêu?
    zh: 某虚构样本有 <<n>> 个观测，$\bar x = <<mean_x>>$，$\bar y = <<mean_y>>$，$S_{xx} = <<s_xx>>$，$S_{xy} = <<s_xy>>$，$S_{yy} = <<s_yy>>$。一名学生凭目测画出直线 $\hat y = <<a>> + <<b>>x$。这条直线的残差平方和是多少？
  number:
    answer: least + tilt + lift
    decimals: 0
    mistakes:
    - value: least
      why:
        vi: Đây là giá trị cực tiểu, của đường bình phương tối thiểu. Đường kẻ bằng mắt có tổng lớn hơn.
        zh: 这是最小二乘直线达到的最小值，目测直线的残差平方和比它大。
    - value: least + tilt
      why:
        vi: Đường này không đi qua điểm trung bình, nên còn số hạng $n\,(h - \bar y)^2$.
        zh: 这条直线不经过均值点，还有 $n\,(h - \bar y)^2$ 这一项。
    - value: least + tilt + lift / n
      why:
        vi: Độ lệch $h - \bar y$ có mặt ở mọi quan sát, nên bình phương của nó phải nhân với $n$.
        zh: 每个观测都含有偏移 $h - \bar y$，它的平方要乘以 $n$。
  solution:
    vi: |
      Độ cao của đường thẳng tại $\bar x$ là $h = <<a>> + <<b>> \times <<mean_x>> = <<h>>$. Hệ số góc tốt nhất là $<<s_xy>>/<<s_xx>> = <<w1>>$. Tổng bình phương phần dư gồm ba phần:

      - giá trị cực tiểu: $<<s_yy>> - <<s_xy>>^2/<<s_xx>> = <<least>>$;
      - phần do sai hệ số góc: $<<s_xx>> \times (<<b>> - <<w1>>)^2 = <<tilt>>$;
      - phần do sai độ cao: $<<n>> \times (<<h>> - <<mean_y>>)^2 = <<lift>>$.

      Vậy $SS_{\text{res}} = <<least>> + <<tilt>> + <<lift>> = <<least + tilt + lift>>$.
    zh: |
      直线在 $\bar x$ 处的高度为 $h = <<a>> + <<b>> \times <<mean_x>> = <<h>>$，最佳斜率为 $<<s_xy>>/<<s_xx>> = <<w1>>$。残差平方和由三部分组成：

      - 最小值：$<<s_yy>> - <<s_xy>>^2/<<s_xx>> = <<least>>$；
      - 斜率不准带来的部分：$<<s_xx>> \times (<<b>> - <<w1>>)^2 = <<tilt>>$；
      - 高度不准带来的部分：$<<n>> \times (<<h>> - <<mean_y>>)^2 = <<lift>>$。

      所以 $SS_{\text{res}} = <<least>> + <<tilt>> + <<lift>> = <<least + tilt + lift>>$。

- id: change_of_unit
  level: medium
  skill: concept
  reread: least-squares/correlation
  question:
    vi: Với một mẫu cây tre giả định, hồi quy chiều cao $y$ theo đường kính gốc $x$ cho hệ số góc <<w1>>, và hiệp phương sai của hai biến là <<cov>>. Sau khi đổi đơn vị đo, mọi giá trị của $<<variable>>$ đều được nhân với <<factor>>, còn biến kia giữ nguyên. Hệ số góc và hiệp phương sai mới là bao nhiêu?
    zh: 在一批竹子的虚构数据中，高度 $y$ 对根部直径 $x$ 回归的斜率为 <<w1>>，两者的协方差为 <<cov>>。改换单位后，$<<variable>>$ 的每个值都乘以 <<factor>>，另一个变量不变。新的斜率和协方差各是多少？
  options:
  - when: variable == "y" and factor > 1
    text:
      vi: Hệ số góc <<10 * w1>>, hiệp phương sai <<10 * cov>>.
      zh: 斜率 <<10 * w1>>，协方差 <<10 * cov>>。
    why:
      vi: Cả hai cùng tăng 10 lần khi $y$ được nhân với 10.
      zh: $y$ 乘以 10 时，两者都变为 10 倍。
  - when: variable == "x" and factor > 1
    text:
      vi: Hệ số góc <<w1 / 10>>, hiệp phương sai <<10 * cov>>.
      zh: 斜率 <<w1 / 10>>，协方差 <<10 * cov>>。
    why:
      vi: Hệ số góc giảm còn hiệp phương sai tăng khi $x$ được nhân với 10.
      zh: $x$ 乘以 10 时，斜率缩小，协方差增大。
  - when: variable == "x" and factor < 1
    text:
      vi: Hệ số góc <<10 * w1>>, hiệp phương sai <<cov / 10>>.
      zh: 斜率 <<10 * w1>>，协方差 <<cov / 10>>。
    why:
      vi: Hệ số góc tăng còn hiệp phương sai giảm khi $x$ được nhân với 0.1.
      zh: $x$ 乘以 0.1 时，斜率增大，协方差缩小。
  - when: variable == "y" and factor < 1
    text:
      vi: Hệ số góc <<w1 / 10>>, hiệp phương sai <<cov / 10>>.
      zh: 斜率 <<w1 / 10>>，协方差 <<cov / 10>>。
    why:
      vi: Cả hai cùng giảm 10 lần khi $y$ được nhân với 0.1.
      zh: $y$ 乘以 0.1 时，两者都变为十分之一。
  solution:
    vi: Mọi độ lệch của $<<variable>>$ được nhân với <<factor>>, nên $S_{xy}$ cũng vậy, và hiệp phương sai trở thành $<<cov>> \times <<factor>> = <<cov * factor>>$. Tổng $S_{xx}$ <<"không đổi" if xx == 1 else "được nhân với " + printed(xx)>>, nên hệ số góc $S_{xy}/S_{xx}$ trở thành $<<w1>> \times <<factor>><<"" if xx == 1 else "/" + printed(xx)>> = <<w1 * factor / xx>>$. Riêng hệ số tương quan không đổi.
    zh: $<<variable>>$ 的离差都乘以 <<factor>>，$S_{xy}$ 也随之乘以 <<factor>>，协方差变为 $<<cov>> \times <<factor>> = <<cov * factor>>$。$S_{xx}$ <<"不变" if xx == 1 else "变为原来的 " + printed(xx) + " 倍">>，所以斜率 $S_{xy}/S_{xx}$ 变为 $<<w1>> \times <<factor>><<"" if xx == 1 else "/" + printed(xx)>> = <<w1 * factor / xx>>$。相关系数则保持不变。

- id: residual_from_lm
  level: easy
  skill: output
  reread: least-squares/line
  question:
    vi: |
      Phần mềm R in kết quả sau khi hồi quy giá bán lại của xe đạp điện (`price`, tính bằng phần trăm giá mua mới) theo số năm sử dụng (`age`). Số liệu là giả định.

      ```text
      Call:
      lm(formula = price ~ age)

      Coefficients:
      (Intercept)          age
      <<row>>
      ```

      Một chiếc xe đã dùng <<age>> năm có `price` bằng <<price>>. Phần dư của nó là bao nhiêu?
    zh: |
      把二手电动自行车的售价（`price`，按新车价格的百分数计）对使用年数（`age`）回归，R 软件的输出如下（虚构数据）。

      ```text
      Call:
      lm(formula = price ~ age)

      Coefficients:
      (Intercept)          age
      <<row>>
      ```

      有一辆车用了 <<age>> 年，`price` 为 <<price>>。它的残差是多少？
  number:
    answer: price - pred
    decimals: 1
    mistakes:
    - value: pred - price
      why:
        vi: Sai dấu. Phần dư là giá trị thực tế trừ giá trị dự đoán.
        zh: 符号反了。残差是实际值减预测值。
    - value: pred
      why:
        vi: Đây là giá trị dự đoán. Còn phải lấy giá trị thực tế trừ đi nó.
        zh: 这是预测值，还要用实际值减去它。
    - value: price - (w0 - w1 * age)
      why:
        vi: 'Hệ số của `age` là số âm: xe càng cũ thì giá dự đoán càng thấp.'
        zh: '`age` 的系数是负数：车越旧，预测的售价越低。'
  solution:
    vi: |
      Số dưới `(Intercept)` là hệ số chặn, số dưới `age` là hệ số góc.

      $$
      \begin{aligned}
      \hat y &= <<w0>> - <<-w1>> \times <<age>> = <<pred>> \\
      e &= <<price>> - <<pred>> = <<price - pred>>
      \end{aligned}
      $$

      Chiếc xe này được bán <<"đắt" if price > pred else "rẻ">> hơn mức dự đoán.
    zh: |
      `(Intercept)` 下面的数是截距，`age` 下面的数是斜率。

      $$
      \begin{aligned}
      \hat y &= <<w0>> - <<-w1>> \times <<age>> = <<pred>> \\
      e &= <<price>> - <<pred>> = <<price - pred>>
      \end{aligned}
      $$

      这辆车的售价<<"高" if price > pred else "低">>于预测值。

- id: correlation_by_eye
  level: easy
  skill: plot
  reread: least-squares/correlation
  question:
    vi: Hệ số tương quan của dữ liệu mô phỏng trong đồ thị gần số nào nhất?
    zh: 图中模拟数据的相关系数最接近哪个数？
  plot:
    points: {x: x, y: y}
    x_label:
      vi: x
      zh: x
    y_label:
      vi: y
      zh: y
    alt:
      vi: Các điểm <<"nằm sát" if abs(r) > 0.9 else "tản rộng quanh">> một đường thẳng đi <<"lên" if r > 0 else "xuống">>.
      zh: 各点<<"紧贴着" if abs(r) > 0.9 else "松散地围绕着">>一条<<"上升" if r > 0 else "下降">>的直线。
  options:
  - when: r == -0.95
    text:
      vi: $<<-0.95>>$
      zh: $<<-0.95>>$
    why:
      vi: Giá trị này ứng với các điểm nằm sát một đường thẳng đi xuống.
      zh: 这个值对应于各点紧贴一条下降的直线。
  - when: r == -0.5
    text:
      vi: $<<-0.5:.2f>>$
      zh: $<<-0.5:.2f>>$
    why:
      vi: Giá trị này ứng với một đám mây điểm rộng, có xu hướng đi xuống.
      zh: 这个值对应于点很分散、总体向下的情形。
  - when: r == 0.5
    text:
      vi: $<<0.5:+.2f>>$
      zh: $<<0.5:+.2f>>$
    why:
      vi: Giá trị này ứng với một đám mây điểm rộng, có xu hướng đi lên.
      zh: 这个值对应于点很分散、总体向上的情形。
  - when: r == 0.95
    text:
      vi: $<<0.95:+>>$
      zh: $<<0.95:+>>$
    why:
      vi: Giá trị này ứng với các điểm nằm sát một đường thẳng đi lên.
      zh: 这个值对应于各点紧贴一条上升的直线。
  solution:
    vi: Khi $x$ tăng, $y$ có xu hướng <<"tăng" if r > 0 else "giảm">>, nên $r$ <<"dương" if r > 0 else "âm">>. Các điểm <<"nằm trong một dải hẹp" if abs(r) > 0.9 else "tản rộng">> quanh đường thẳng, nên $\lvert r \rvert$ <<"gần 1" if abs(r) > 0.9 else "còn xa 1">>. Ở đây $r = <<r>>$. Độ lớn của $r$ đo mức bám sát đường thẳng, không đo độ dốc.
    zh: $x$ 增大时 $y$ 总体上<<"增大" if r > 0 else "减小">>，所以 $r$ 为<<"正" if r > 0 else "负">>。各点在直线两侧<<"很集中" if abs(r) > 0.9 else "很分散">>，所以 $\lvert r \rvert$ <<"接近 1" if abs(r) > 0.9 else "离 1 较远">>。实际上 $r = <<r>>$。$r$ 的大小反映各点贴近直线的程度，而不是直线的陡缓。

- id: worst_crossings
  level: medium
  skill: fault
  reread: least-squares/galton
  question:
    vi: 'Một báo cáo giả định viết: “Trong 200 nút giao, chúng tôi chọn 10 nút có nhiều va chạm nhất năm ngoái để lắp camera. Năm nay, số va chạm trung bình ở 10 nút ấy giảm từ 20 xuống 14. Vậy camera làm giảm 30% số va chạm.” Lập luận này sai ở đâu?'
    zh: 一份虚构的报告写道：“我们从 200 个路口中选出去年事故最多的 10 个，安装了摄像头。今年这 10 个路口的平均事故数从 20 起降到 14 起，可见摄像头使事故减少了 30%。”这一推理错在哪里？
  options:
  - text:
      vi: Mức giảm phải được chia cho số va chạm của năm nay.
      zh: 降幅应当除以今年的事故数来计算。
    why:
      vi: Mức giảm tương đối lấy số ban đầu làm gốc, nên $6/20 = 0.3$ là đúng. Lỗi nằm ở chỗ quy mức giảm ấy cho camera.
      zh: 降幅以原来的数为基数，$6/20 = 0.3$ 没有算错。错在把它归功于摄像头。
  - text:
      vi: Ở các nút chọn như thế, va chạm thường tự giảm.
      zh: 这样挑出的路口，事故数往往自行回落。
    correct: true
    why:
      vi: Các nút này đứng đầu một phần do nhiễu của năm ngoái, và nhiễu ấy không lặp lại.
      zh: 这些路口排在前面，部分原因是去年的噪声，而噪声不会重现。
  - text:
      vi: Phải so tổng số va chạm của 10 nút, thay cho trung bình.
      zh: 应当比较这 10 个路口的事故总数，而非均值。
    why:
      vi: Tổng giảm từ 200 xuống 140, vẫn là 30%. Lỗi nằm ở cách chọn các nút.
      zh: 总数从 200 降到 140，降幅仍是 30%。问题出在路口的选法上。
  - text:
      vi: Số va chạm của hai năm không thể tương quan với nhau.
      zh: 前后两年的事故数不可能相关。
    why:
      vi: Nút đông xe thì năm nào cũng dễ có va chạm, nên tương quan thường dương. Vấn đề là nó nhỏ hơn 1.
      zh: 车多的路口年年都容易出事故，相关系数通常为正。问题在于它小于 1。
  solution:
    vi: Đây là hồi quy về trung bình. Giả sử trung bình của 200 nút là 8 vụ ở cả hai năm, độ lệch chuẩn không đổi và $r = 0.5$. Khi không có camera, dự đoán cho năm nay đã là $8 + 0.5 \times (20 - 8) = 14$. Muốn đo tác dụng của camera, cần so với những nút có số va chạm cao tương tự nhưng không được lắp.
    zh: 这是向均值回归。假设 200 个路口两年的均值都是 8 起，标准差不变，$r = 0.5$，那么即使不装摄像头，今年的预测值也是 $8 + 0.5 \times (20 - 8) = 14$。要衡量摄像头的作用，须与去年事故同样多却没有安装的路口比较。

- id: residuals_and_x
  level: hard
  skill: proof
  reread: least-squares/line
  question:
    vi: |
      Gọi $e_i$ là các phần dư của đường bình phương tối thiểu, với $w_1 = S_{xy}/S_{xx}$ và $w_0 = \bar y - w_1 \bar x$.

      1. Chứng minh rằng $\sum e_i = 0$.
      2. Chứng minh rằng hiệp phương sai của $x$ và $e$ bằng 0.
    zh: |
      设 $e_i$ 是最小二乘直线的残差，其中 $w_1 = S_{xy}/S_{xx}$，$w_0 = \bar y - w_1 \bar x$。

      1. 证明 $\sum e_i = 0$。
      2. 证明 $x$ 与 $e$ 的协方差为 0。
  written:
    lines: 10
  solution:
    vi: |
      Thay $w_0$ vào $e_i = y_i - w_0 - w_1 x_i$, ta được

      $$
      e_i = (y_i - \bar y) - w_1 (x_i - \bar x)
      $$

      Các độ lệch của mỗi biến có tổng bằng 0, nên $\sum e_i = 0$.

      Vì $\bar e = 0$, độ lệch của $e_i$ chính là $e_i$. Nhân đẳng thức trên với $x_i - \bar x$ rồi cộng lại:

      $$
      \begin{aligned}
      \sum (x_i - \bar x)\,e_i &= S_{xy} - w_1 S_{xx} \\
      &= S_{xy} - S_{xy} = 0
      \end{aligned}
      $$

      Chia cho $n$, ta có hiệp phương sai bằng 0. Như vậy phần dư không còn xu hướng tuyến tính nào theo $x$.
    zh: |
      把 $w_0$ 代入 $e_i = y_i - w_0 - w_1 x_i$，得

      $$
      e_i = (y_i - \bar y) - w_1 (x_i - \bar x)
      $$

      每个变量的离差之和都是 0，所以 $\sum e_i = 0$。

      由于 $\bar e = 0$，$e_i$ 的离差就是它本身。上式两边乘以 $x_i - \bar x$ 再求和：

      $$
      \begin{aligned}
      \sum (x_i - \bar x)\,e_i &= S_{xy} - w_1 S_{xx} \\
      &= S_{xy} - S_{xy} = 0
      \end{aligned}
      $$

      除以 $n$，即知协方差为 0。可见残差中不再含有随 $x$ 变化的线性趋势。

- id: life_expectancy_trend
  level: medium
  skill: data
  reread: least-squares/trend
  question:
    vi: |
      Bảng ghi tuổi thọ trung bình ở <<["Việt Nam", "Trung Quốc", "Thái Lan", "Indonesia", "Ấn Độ", "Hàn Quốc", "Malaysia", "Mông Cổ", "Nepal", "Philippines"][place]>> theo Gapminder, đã làm tròn đến hàng đơn vị.

      | Năm | <<years:|>> |
      |---|--:|--:|--:|--:|--:|
      | Tuổi thọ | <<life:|>> |

      Hồi quy tuổi thọ theo năm. Đường thẳng thu được dự đoán tuổi thọ năm <<target>> là bao nhiêu?
    zh: |
      下表是 Gapminder 数据中<<["越南", "中国", "泰国", "印度尼西亚", "印度", "韩国", "马来西亚", "蒙古国", "尼泊尔", "菲律宾"][place]>>的预期寿命（岁），已取整。

      | 年份 | <<years:|>> |
      |---|--:|--:|--:|--:|--:|
      | 寿命 | <<life:|>> |

      把预期寿命对年份回归。所得直线对 <<target>> 年的预测值是多少岁？
  number:
    answer: pred
    decimals: 1
    mistakes:
    - value: life.mean() + 10 * w1
      why:
        vi: Khoảng cách phải tính từ năm trung bình <<years[2]>>, tức là 20 năm chứ không phải 10.
        zh: 年数要从年份的均值 <<years[2]>> 算起，是 20 年而不是 10 年。
    - value: life.mean() + 100 * w1
      why:
        vi: Bạn đã nhân mức tăng của mỗi 5 năm với số năm. Hệ số góc tính theo từng năm chỉ bằng một phần năm mức ấy.
        zh: 这是把每 5 年的增幅乘以了年数。按年计的斜率只有它的五分之一。
  solution:
    vi: |
      Gọi $x$ là năm và $y$ là tuổi thọ. Ta có $\bar x = <<years[2]>>$ và $\bar y = <<life.mean()>>$.

      | $d_x$ | <<dx:|>> |
      |---|--:|--:|--:|--:|--:|
      | $d_y$ | <<dy:|>> |
      | $d_x d_y$ | <<dx * dy:|>> |

      Cộng lại, $S_{xy} = <<s_xy>>$ và $S_{xx} = 250$. Năm <<target>> cách $\bar x$ 20 năm, nên

      $$
      \begin{aligned}
      w_1 &= <<s_xy>>/250 = <<w1>> \\
      \hat y &= <<life.mean()>> + <<w1>> \times 20 = <<pred>>
      \end{aligned}
      $$

      Đây là ngoại suy. Để đối chiếu, giá trị thực tế của năm <<target>> là <<actual:.1f>>.
    zh: |
      记年份为 $x$，预期寿命为 $y$，则 $\bar x = <<years[2]>>$，$\bar y = <<life.mean()>>$。

      | $d_x$ | <<dx:|>> |
      |---|--:|--:|--:|--:|--:|
      | $d_y$ | <<dy:|>> |
      | $d_x d_y$ | <<dx * dy:|>> |

      求和得 $S_{xy} = <<s_xy>>$，$S_{xx} = 250$。<<target>> 年与 $\bar x$ 相距 20 年，所以

      $$
      \begin{aligned}
      w_1 &= <<s_xy>>/250 = <<w1>> \\
      \hat y &= <<life.mean()>> + <<w1>> \times 20 = <<pred>>
      \end{aligned}
      $$

      这是外推。作为对照，<<target>> 年的实际值是 <<actual:.1f>> 岁。

- id: cement_from_strength
  level: hard
  skill: data
  computer: true
  reread: least-squares/galton
  question:
    vi: |
      Bộ `concrete` ghi lượng xi măng (kg/m³) và cường độ chịu nén (MPa) của các khối bê tông. Chỉ xét các khối được thử ở tuổi <<days>> ngày.

      ```python
      import r2book
      data = r2book.datasets.concrete()
      rows = data["age"] == <<days>>
      cement = data["cement"][rows]
      mpa = data["compressive_strength"][rows]
      ```

      Một khối cùng loại bị mất hồ sơ, và có cường độ là <<strength>> MPa. Dùng đường bình phương tối thiểu thích hợp để dự đoán lượng xi măng của nó.
    zh: |
      `concrete` 数据记录了混凝土试块的水泥用量（kg/m³）和抗压强度（MPa）。只考虑龄期为 <<days>> 天的试块。

      ```python
      import r2book
      data = r2book.datasets.concrete()
      rows = data["age"] == <<days>>
      cement = data["cement"][rows]
      mpa = data["compressive_strength"][rows]
      ```

      一个同类试块的配比记录丢失了，测得其强度为 <<strength>> MPa。选用合适的最小二乘直线，预测它的水泥用量。
  number:
    answer: pred
    decimals: 0
    tolerance: 1.0
    mistakes:
    - value: solved
      why:
        vi: Bạn đã hồi quy cường độ theo xi măng rồi giải ngược. Đại lượng cần dự đoán phải là biến phụ thuộc.
        zh: 这是把强度对水泥用量回归后再反解。要预测哪个量，就应以哪个量为因变量。
    - value: all_ages
      why:
        vi: Bạn đã khớp trên mọi khối. Chỉ giữ các khối ở tuổi <<days>> ngày.
        zh: 这是用全部试块拟合的结果，应当只保留龄期为 <<days>> 天的。
  solution:
    vi: |
      Cần dự đoán lượng xi măng, nên ta hồi quy xi măng theo cường độ.

      ```python
      model = r2book.fit_ols(mpa, cement)
      print(model.predict([<<strength>>]))
      ```

      Đường thẳng là $\hat y = <<w0:.2f>> + <<w1:.3f>>x$, cho dự đoán khoảng <<pred:.0f>> kg/m³. Giải ngược đường hồi quy của cường độ theo xi măng sẽ cho <<solved:.0f>>, xa trung bình <<mean:.0f>> hơn.
    zh: |
      要预测的是水泥用量，所以把水泥用量对强度回归。

      ```python
      model = r2book.fit_ols(mpa, cement)
      print(model.predict([<<strength>>]))
      ```

      直线为 $\hat y = <<w0:.2f>> + <<w1:.3f>>x$，预测值约为 <<pred:.0f>> kg/m³。若反解强度对水泥用量的回归直线，会得到 <<solved:.0f>>，离均值 <<mean:.0f>> 更远。
