- id: same_forecast_daily
  level: easy
  skill: calculation
  reread: negative-r2/constant
  question:
    vi: Một cửa hàng ngày nào cũng dự đoán sẽ bán được <<c>> chiếc áo mưa. Số bán thực tế trong năm ngày là $<<y>>$ (số liệu giả định). Tính R² của dự đoán này trên năm ngày ấy.
    zh: 某商店每天都预测能卖出 <<c>> 件雨衣。五天的实际销量为 $<<y>>$（虚构数据）。求这一预测在这五天的 R²。
  number:
    answer: r2
    decimals: 2
    mistakes:
    - value: '0'
      why:
        vi: Dự đoán hằng số chỉ có R² bằng 0 khi hằng số ấy bằng trung bình của các giá trị thực tế.
        zh: 只有常数恰好等于实际值的均值时，R² 才是 0。
    - value: 1 + r2
      why:
        vi: Bạn đã lấy $(\bar y - c)^2$ làm MSE. MSE còn gồm cả phương sai của $y$.
        zh: 这是把 $(\bar y - c)^2$ 当成了 MSE。MSE 还包含 $y$ 的方差。
    - value: r2 * 4 / 5
      why:
        vi: Bạn đã tính phương sai với số chia $n - 1$. Công thức này cần số chia $n$.
        zh: 方差的除数用成了 $n - 1$，这个公式要求除以 $n$。
  solution:
    vi: |
      Trung bình là $\bar y = <<mean>>$, và các độ lệch là $<<d>>$.

      $$
      \begin{aligned}
      \operatorname{Var}(y) &= <<d @ d>>/5 = <<variance>> \\
      R^2 &= -\frac{(<<mean>> - <<c>>)^2}{<<variance>>} \approx <<r2:.2f>>
      \end{aligned}
      $$

      R² âm vì <<c>> không phải là trung bình, tức hằng số có sai số bình phương nhỏ nhất.
    zh: |
      均值为 $\bar y = <<mean>>$，离差为 $<<d>>$。

      $$
      \begin{aligned}
      \operatorname{Var}(y) &= <<d @ d>>/5 = <<variance>> \\
      R^2 &= -\frac{(<<mean>> - <<c>>)^2}{<<variance>>} \approx <<r2:.2f>>
      \end{aligned}
      $$

      平方误差最小的常数是均值，而 <<c>> 不是均值，所以 R² 为负。

- id: against_the_old_mean
  level: medium
  skill: calculation
  reread: negative-r2/out-of-sample
  question:
    vi: |
      Một mô hình dự báo số đơn hàng mỗi ngày của một gian hàng trực tuyến. Tập huấn luyện có trung bình <<train_mean>> đơn. Bảng sau là tập kiểm tra (số liệu giả định).

      | Ngày | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |

      Tính R² ngoài mẫu, $R^2_{\text{oos}}$.
    zh: |
      某模型预测一家网店每天的订单数，训练集的均值为 <<train_mean>> 单。下表是测试集（虚构数据）。

      | 第几天 | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |

      求样本外 R²，即 $R^2_{\text{oos}}$。
  number:
    answer: 1 - ss_res / ss_old
    decimals: 2
    mistakes:
    - value: 1 - ss_res / ss_tot
      why:
        vi: Đây là R² kiểm tra thông thường. R² ngoài mẫu dùng trung bình của tập huấn luyện ở mẫu số.
        zh: 这是通常的测试 R²。样本外 R² 的分母要用训练集的均值。
    - value: ss_res / ss_old
      why:
        vi: Đây là tỷ lệ sai số bình phương còn lại. Phải lấy 1 trừ đi nó.
        zh: 这是剩余的平方误差比例，还要用 1 减去它。
    - value: 1 - ss_res / (y @ y)
      why:
        vi: Bạn đã chia cho $\sum y_i^2$, tức so với dự đoán bằng 0. Phải trừ trung bình huấn luyện trước.
        zh: 分母用成了 $\sum y_i^2$，那是与一律预测 0 比较。应先减去训练集的均值。
  solution:
    vi: |
      Các phần dư là $<<e>>$, có tổng bình phương <<ss_res>>. Các độ lệch so với trung bình huấn luyện là $<<y - train_mean>>$, có tổng bình phương <<ss_old>>.

      $$
      R^2_{\text{oos}} = 1 - <<ss_res>>/<<ss_old>> \approx <<1 - ss_res / ss_old:.2f>>
      $$

      R² kiểm tra thông thường lại là $1 - <<ss_res>>/<<ss_tot>> \approx <<1 - ss_res / ss_tot:.2f>>$. Mô hình tốt hơn trung bình cũ, nhưng kém hơn trung bình <<y.mean()>> của tập kiểm tra, con số chưa thể biết lúc dự báo.
    zh: |
      残差为 $<<e>>$，平方和是 <<ss_res>>。各实际值与训练集均值之差为 $<<y - train_mean>>$，平方和是 <<ss_old>>。

      $$
      R^2_{\text{oos}} = 1 - <<ss_res>>/<<ss_old>> \approx <<1 - ss_res / ss_old:.2f>>
      $$

      通常的测试 R² 却是 $1 - <<ss_res>>/<<ss_tot>> \approx <<1 - ss_res / ss_tot:.2f>>$。模型优于旧的均值，但不如测试集的均值 <<y.mean()>>，而后者在预测时还无从知道。

- id: sensor_recalibrated
  level: hard
  skill: calculation
  reread: negative-r2/causes
  question:
    vi: Một cảm biến độ ẩm giá rẻ được so với máy chuẩn (số liệu giả định). Coi số đọc của cảm biến là dự đoán, ta có $R^2 = <<before:.2f>>$ và phần dư trung bình $\bar e = <<bias>>$. Số đọc của máy chuẩn có độ lệch chuẩn <<sd>>. Nếu <<"cộng" if bias > 0 else "trừ">> <<abs(bias)>> <<"vào" if bias > 0 else "khỏi">> mọi số đọc của cảm biến, R² trên các số liệu này sẽ là bao nhiêu?
    zh: 把一个廉价湿度传感器与标准仪器对照（虚构数据）。以传感器的读数为预测值，得 $R^2 = <<before:.2f>>$，残差的均值 $\bar e = <<bias>>$；标准仪器读数的标准差为 <<sd>>。若把传感器的每个读数都<<"加上" if bias > 0 else "减去">> <<abs(bias)>>，在这批数据上的 R² 将是多少？
  number:
    answer: 1 - left / sd**2
    decimals: 2
    mistakes:
    - value: 1 - (mse - abs(bias)) / sd**2
      why:
        vi: MSE giảm đi $\bar e^2$, không phải $\lvert \bar e \rvert$.
        zh: MSE 减少的是 $\bar e^2$，不是 $\lvert \bar e \rvert$。
    - value: 1 - (mse**0.5 - abs(bias)) ** 2 / sd**2
      why:
        vi: Không trừ thẳng $\lvert \bar e \rvert$ khỏi RMSE được. Phép cộng chỉ đúng với các bình phương.
        zh: 不能从 RMSE 中直接减去 $\lvert \bar e \rvert$，可以相加减的是它们的平方。
    - value: before
      why:
        vi: Cộng một hằng số vào dự đoán không đổi hệ số tương quan, nhưng làm đổi phần dư và R².
        zh: 给预测值加一个常数，相关系数不变，残差和 R² 却会改变。
  solution:
    vi: |
      MSE ban đầu là $(1 + <<-before:.2f>>) \times <<sd>>^2 = <<mse>>$. Nó bằng phương sai của phần dư cộng $\bar e^2$. Sau khi điều chỉnh, phần dư trung bình bằng 0 còn phương sai của phần dư giữ nguyên, nên

      $$
      \begin{aligned}
      \text{MSE} &= <<mse>> - <<bias**2>> = <<left>> \\
      R^2 &= 1 - <<left>>/<<sd**2>> = <<1 - left / sd**2:.2f>>
      \end{aligned}
      $$

      Cảm biến theo sát sự thay đổi của độ ẩm; R² âm là do nó lệch đều về một phía.
    zh: |
      原来的 MSE 为 $(1 + <<-before:.2f>>) \times <<sd>>^2 = <<mse>>$，它等于残差的方差加上 $\bar e^2$。校正后残差的均值为 0，方差不变，所以

      $$
      \begin{aligned}
      \text{MSE} &= <<mse>> - <<bias**2>> = <<left>> \\
      R^2 &= 1 - <<left>>/<<sd**2>> = <<1 - left / sd**2:.2f>>
      \end{aligned}
      $$

      传感器能反映湿度的变化，R² 为负是因为读数整体偏向一侧。

- id: which_is_impossible
  level: medium
  skill: concept
  reread: negative-r2/range
  question:
    vi: Biến phụ thuộc không phải là hằng số, và R² được tính như `r2_score`. Kết quả nào dưới đây không thể xảy ra?
    zh: 设因变量不是常数，R² 按 `r2_score` 的方式计算。下面哪个结果不可能出现？
  options:
  - when: bad == 0
    text:
      vi: 'OLS có hệ số chặn: R² huấn luyện bằng $<<values[0]:.2f>>$.'
      zh: 带截距的 OLS，训练 R² 为 $<<values[0]:.2f>>$。
    why:
      vi: Bình phương tối thiểu có hệ số chặn cho $0 \le R^2 \le 1$ trên tập huấn luyện.
      zh: 带截距的最小二乘法在训练集上满足 $0 \le R^2 \le 1$。
  - when: bad == 1
    text:
      vi: 'OLS có hệ số chặn: R² kiểm tra bằng $<<values[1]:.2f>>$.'
      zh: 带截距的 OLS，测试 R² 为 $<<values[1]:.2f>>$。
    why:
      vi: R² kiểm tra có thể âm tuỳ ý, nhưng không vượt quá 1.
      zh: 测试 R² 可以是任意的负数，但不会超过 1。
  - when: bad == 2
    text:
      vi: 'OLS qua gốc toạ độ: R² huấn luyện bằng $<<values[2]:.2f>>$.'
      zh: 过原点的 OLS，训练 R² 为 $<<values[2]:.2f>>$。
    why:
      vi: Thiếu hệ số chặn, R² có thể âm ngay trên tập huấn luyện, nhưng không vượt quá 1.
      zh: 没有截距时，训练 R² 也可以为负，但不会超过 1。
  - when: bad == 3
    text:
      vi: 'Dự đoán hằng số: R² kiểm tra bằng $<<values[3]:.2f>>$.'
      zh: 常数预测，测试 R² 为 $<<values[3]:.2f>>$。
    why:
      vi: Dự đoán hằng số luôn có $R^2 \le 0$, vì không hằng số nào tốt hơn trung bình.
      zh: 常数预测总有 $R^2 \le 0$，因为没有哪个常数优于均值。
  solution:
    vi: R² không bao giờ vượt quá 1. Ngoài ra, OLS có hệ số chặn không thể có R² huấn luyện âm, và dự đoán hằng số không thể có R² dương. Giá trị $<<values[bad]:.2f>>$ trái với điều thứ <<["hai", "nhất", "nhất", "ba"][bad]>>; ba kết quả còn lại không trái với điều nào.
    zh: 第一，R² 不会超过 1；第二，带截距的 OLS，训练 R² 不会为负；第三，常数预测的 R² 不会为正。$<<values[bad]:.2f>>$ 违反了第<<["二", "一", "一", "三"][bad]>>条，其余三个结果都没有违反。

- id: uncentered_output
  level: medium
  skill: output
  reread: negative-r2/causes
  question:
    vi: |
      Một sinh viên dùng statsmodels khớp đường thẳng không có hệ số chặn cho cước taxi theo quãng đường (số liệu giả định). Trong kết quả, `ssr` là tổng bình phương phần dư, `centered_tss` là $\sum (y_i - \bar y)^2$, và `uncentered_tss` là $\sum y_i^2$.

      ```text
      >>> fit = sm.OLS(y, x).fit()
      >>> print(fit.rsquared.round(3))
      <<shown>>
      >>> print(fit.ssr.round(1))
      <<ssr:.1f>>
      >>> print(fit.centered_tss.round(1))
      <<centered:.1f>>
      >>> print(fit.uncentered_tss.round(1))
      <<uncentered:.1f>>
      ```

      Với cùng các dự đoán ấy, `r2_score` của scikit-learn trả về bao nhiêu?
    zh: |
      一名学生用 statsmodels 拟合出租车费关于里程的直线，没有加截距（虚构数据）。输出中，`ssr` 是残差平方和，`centered_tss` 是 $\sum (y_i - \bar y)^2$，`uncentered_tss` 是 $\sum y_i^2$。

      ```text
      >>> fit = sm.OLS(y, x).fit()
      >>> print(fit.rsquared.round(3))
      <<shown>>
      >>> print(fit.ssr.round(1))
      <<ssr:.1f>>
      >>> print(fit.centered_tss.round(1))
      <<centered:.1f>>
      >>> print(fit.uncentered_tss.round(1))
      <<uncentered:.1f>>
      ```

      对同样的预测值，scikit-learn 的 `r2_score` 返回多少？
  number:
    answer: 1 - ssr / centered
    decimals: 2
    mistakes:
    - value: shown
      why:
        vi: Đây là R² không trừ trung bình, so với dự đoán bằng 0. `r2_score` luôn so với trung bình.
        zh: 这是非中心化 R²，比较的对象是一律预测 0。`r2_score` 总是与均值比较。
    - value: ssr / centered
      why:
        vi: '`ssr` ở đây là tổng bình phương phần dư, không phải tổng bình phương hồi quy. Phải lấy 1 trừ đi tỷ số này.'
        zh: 这里的 `ssr` 是残差平方和，不是回归平方和，还要用 1 减去这个比值。
    - value: '0'
      why:
        vi: '`r2_score` không thay số âm bằng 0. Thiếu hệ số chặn, R² có thể âm ngay trên tập huấn luyện.'
        zh: '`r2_score` 不会把负数改成 0。没有截距时，训练 R² 也可以为负。'
  solution:
    vi: |
      Mô hình không có hệ số chặn, nên statsmodels in $1 - <<ssr>>/<<uncentered>> \approx <<shown:.3f>>$. Còn `r2_score` chia cho tổng bình phương quanh trung bình:

      $$
      R^2 = 1 - <<ssr>>/<<centered>> \approx <<1 - ssr / centered:.2f>>
      $$

      Dù phần mềm in ra một số gần 1, đường thẳng này kém hơn dự đoán bằng trung bình.
    zh: |
      模型没有截距，statsmodels 给出的是 $1 - <<ssr>>/<<uncentered>> \approx <<shown:.3f>>$。`r2_score` 则除以围绕均值的平方和：

      $$
      R^2 = 1 - <<ssr>>/<<centered>> \approx <<1 - ssr / centered:.2f>>
      $$

      软件输出的数虽然接近 1，这条直线却不如用均值预测。

- id: cause_from_the_plot
  level: medium
  skill: plot
  reread: negative-r2/causes
  question:
    vi: Một mô hình dự đoán thời gian giao hàng có R² kiểm tra bằng $<<r2:.1f>>$ (số liệu mô phỏng). Nguyên nhân nào phù hợp nhất với đồ thị?
    zh: 某送达用时模型的测试 R² 为 $<<r2:.1f>>$（模拟数据）。哪种原因与图最相符？
  plot:
    points: {x: pred, y: y}
    lines:
    - x: ends
      y: ends
      label:
        vi: Thực tế bằng dự đoán
        zh: 实际值等于预测值
    x_label:
      vi: Dự đoán (phút)
      zh: 预测值（分钟）
    y_label:
      vi: Thực tế (phút)
      zh: 实际值（分钟）
    alt:
      vi: Các điểm <<["tạo thành một dải song song phía trên đường chéo", "tạo thành một dải song song phía dưới đường chéo", "tản đều, không theo hướng nào", "bám sát đường chéo, trừ hai điểm rất xa về bên phải"][cause]>>.
      zh: 各点<<["在对角线上方排成与之平行的带", "在对角线下方排成与之平行的带", "散成一片，没有方向", "紧贴对角线，只有两个点远在右侧"][cause]>>。
  options:
  - when: cause == 0
    text:
      vi: Mọi đơn đều chậm hơn so với lúc huấn luyện.
      zh: 各订单普遍比训练时送得慢。
    why:
      vi: Khi đó thực tế lớn hơn dự đoán, và các điểm tạo thành một dải phía trên đường chéo.
      zh: 这时实际值大于预测值，各点在对角线上方排成一条带。
  - when: cause == 1
    text:
      vi: Mọi đơn đều nhanh hơn so với lúc huấn luyện.
      zh: 各订单普遍比训练时送得快。
    why:
      vi: Khi đó thực tế nhỏ hơn dự đoán, và các điểm tạo thành một dải phía dưới đường chéo.
      zh: 这时实际值小于预测值，各点在对角线下方排成一条带。
  - when: cause == 2
    text:
      vi: Thứ tự của các dự đoán đã bị xáo trộn.
      zh: 预测值的顺序被打乱了。
    why:
      vi: Khi đó hai trục có cùng khoảng giá trị, nhưng các điểm không theo hướng nào.
      zh: 这时两个轴的取值范围相同，各点却没有任何走向。
  - when: cause == 3
    text:
      vi: Mô hình ngoại suy sai ở một vài đơn.
      zh: 模型对个别订单外推失准。
    why:
      vi: Khi đó phần lớn các điểm bám đường chéo, và chỉ vài dự đoán nằm rất xa.
      zh: 这时多数点紧贴对角线，只有个别预测值偏得很远。
  solution:
    vi: 'Đường chéo ứng với các dự đoán đúng. Ở đây, <<["các điểm đi lên song song với đường chéo nhưng đều ở phía trên: thực tế luôn lâu hơn dự đoán. Đó là dịch chuyển phân phối", "các điểm đi lên song song với đường chéo nhưng đều ở phía dưới: thực tế luôn nhanh hơn dự đoán. Đó là dịch chuyển phân phối", "dự đoán có cùng mức và độ phân tán với thực tế nhưng không tương quan với nó. R² gần −1 cũng là dấu hiệu của thứ tự bị xáo trộn", "hầu hết các điểm bám sát đường chéo, nhưng hai dự đoán vượt xa mọi giá trị thực tế. Hai phần dư ấy chiếm gần hết tổng bình phương"][cause]>>.'
    zh: 预测正确的点落在对角线上。图中<<["各点的走向与对角线平行，却都在它的上方，即实际用时总比预测的长。这是分布偏移", "各点的走向与对角线平行，却都在它的下方，即实际用时总比预测的短。这是分布偏移", "预测值的水平和离散程度都与实际值相同，两者却不相关。R² 接近 −1 也是顺序被打乱的迹象", "绝大多数点紧贴对角线，但有两个预测值远远超出实际值的范围，这两个残差几乎占了全部平方和"][cause]>>。

- id: sign_dropped
  level: easy
  skill: fault
  reread: negative-r2/range
  question:
    vi: 'Một báo cáo giả định viết: “Trên tập kiểm tra, RMSE là <<rmse>> và độ lệch chuẩn của $y$ là <<sd>>. Vì R² là một bình phương nên không thể âm, chúng tôi <<"lấy giá trị tuyệt đối của kết quả" if reported else "thay kết quả âm bằng không">>.” Báo cáo lẽ ra phải ghi R² bằng bao nhiêu?'
    zh: 一份虚构的报告写道：“测试集上的 RMSE 为 <<rmse>>，$y$ 的标准差为 <<sd>>。R² 是平方，不可能为负，因此我们<<"对结果取了绝对值" if reported else "把负的结果记为零">>。”报告本应写出的 R² 是多少？
  number:
    answer: r2
    decimals: 2
    mistakes:
    - value: reported
      why:
        vi: Đây là con số theo cách làm của báo cáo. R² được định nghĩa bằng một phép trừ, nên có thể âm.
        zh: 这是按报告的做法得到的数。R² 是用减法定义的，可以为负。
    - value: 1 - rmse / sd
      why:
        vi: Phải bình phương tỷ số giữa RMSE và độ lệch chuẩn.
        zh: RMSE 与标准差之比还要平方。
    - value: 1 - sd**2 / rmse**2
      why:
        vi: Tỷ số bị đảo. MSE ở tử số, phương sai ở mẫu số.
        zh: 比值写反了：MSE 是分子，方差是分母。
  solution:
    vi: |
      RMSE lớn hơn độ lệch chuẩn, nên mô hình kém hơn dự đoán bằng trung bình và R² phải âm:

      $$
      R^2 = 1 - \frac{<<rmse**2>>}{<<sd**2>>} \approx <<r2:.2f>>
      $$

      Sai số bình phương của mô hình gấp khoảng <<1 - r2:.2f>> lần sai số bình phương của mô hình cơ sở. Cách làm của báo cáo che mất điều đó.
    zh: |
      RMSE 大于标准差，说明模型不如用均值预测，R² 必为负数：

      $$
      R^2 = 1 - \frac{<<rmse**2>>}{<<sd**2>>} \approx <<r2:.2f>>
      $$

      模型的平方误差约为基准模型的 <<1 - r2:.2f>> 倍。改动负值就掩盖了这一事实。

- id: oos_is_never_lower
  level: medium
  skill: proof
  reread: negative-r2/out-of-sample
  question:
    vi: Một tập kiểm tra có $n$ quan sát, trung bình $\bar y$ và $SS_{\text{tot}} > 0$. Tập huấn luyện có trung bình $m$. Chứng minh rằng $R^2_{\text{oos}} \ge R^2$ trên tập kiểm tra ấy. Dấu bằng xảy ra khi nào?
    zh: 某测试集有 $n$ 个观测，均值为 $\bar y$，$SS_{\text{tot}} > 0$；训练集的均值为 $m$。证明在该测试集上 $R^2_{\text{oos}} \ge R^2$，并说明等号何时成立。
  written:
    lines: 10
  solution:
    vi: |
      Gọi $D$ là mẫu số của R² ngoài mẫu. Viết $y_i - m = (y_i - \bar y) + (\bar y - m)$, bình phương rồi cộng lại. Tích chéo triệt tiêu vì các độ lệch có tổng bằng 0, nên

      $$
      D = SS_{\text{tot}} + n\,(\bar y - m)^2 \ge SS_{\text{tot}}
      $$

      Hai R² có cùng tử số $SS_{\text{res}} \ge 0$, do đó

      $$
      1 - \frac{SS_{\text{res}}}{D} \ge 1 - \frac{SS_{\text{res}}}{SS_{\text{tot}}}
      $$

      Dấu bằng xảy ra khi và chỉ khi $m = \bar y$ hoặc $SS_{\text{res}} = 0$.
    zh: |
      记样本外 R² 的分母为 $D$。把 $y_i - m$ 写成 $(y_i - \bar y) + (\bar y - m)$，平方后求和。离差之和为 0，交叉项消失，所以

      $$
      D = SS_{\text{tot}} + n\,(\bar y - m)^2 \ge SS_{\text{tot}}
      $$

      两个 R² 的分子同为 $SS_{\text{res}} \ge 0$，因此

      $$
      1 - \frac{SS_{\text{res}}}{D} \ge 1 - \frac{SS_{\text{res}}}{SS_{\text{tot}}}
      $$

      当且仅当 $m = \bar y$ 或 $SS_{\text{res}} = 0$ 时等号成立。

- id: trend_carried_forward
  level: medium
  skill: data
  reread: negative-r2/causes
  question:
    vi: |
      Một đường thẳng theo năm được khớp cho chỉ số `<<sector>>` của bộ `china_income` (thu nhập thực tế của một ngành ở Trung Quốc), trên mười năm từ <<first>> đến <<last>>. Bảng ghi giá trị thực tế và dự đoán của bốn năm tiếp theo, đã làm tròn.

      | Năm | <<years:|>> |
      |---|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |

      Tính R² kiểm tra từ bảng.
    zh: |
      对 `china_income` 数据中的 `<<sector>>` 指数（中国一个部门的实际国民收入），用 <<first>> 年至 <<last>> 年的十年数据拟合关于年份的直线。下表是随后四年的实际值和预测值，均已取整。

      | 年份 | <<years:|>> |
      |---|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |

      根据此表求测试 R²。
  number:
    answer: r2
    decimals: 2
    tolerance: 0.02
    mistakes:
    - value: -r2
      why:
        vi: R² ở đây âm. Không được bỏ dấu của nó.
        zh: 这里的 R² 是负数，不能去掉负号。
    - value: np.corrcoef(y, pred)[0, 1] ** 2
      why:
        vi: Đây là bình phương hệ số tương quan. Nó không tính đến việc dự đoán bị lệch về một phía.
        zh: 这是相关系数的平方，它不反映预测整体偏高或偏低。
    - value: r2 - 1
      why:
        vi: Đây là $-SS_{\text{res}}/SS_{\text{tot}}$. Bạn đã quên số 1 trong công thức.
        zh: 这是 $-SS_{\text{res}}/SS_{\text{tot}}$，漏掉了公式中的 1。
  solution:
    vi: |
      Trung bình của tập kiểm tra là $\bar y = <<y.mean()>>$.

      | Năm | <<years:|>> |
      |---|--:|--:|--:|--:|
      | $y - \hat y$ | <<e:|>> |
      | $y - \bar y$ | <<d:|>> |

      Bình phương rồi cộng từng dòng, ta được $SS_{\text{res}} = <<e @ e>>$ và $SS_{\text{tot}} = <<d @ d>>$.

      $$
      R^2 = 1 - \frac{<<e @ e>>}{<<d @ d>>} \approx <<r2:.2f>>
      $$

      Khi ngoại suy, đường thẳng dự đoán <<"thấp" if e.mean() > 0 else "cao">> hơn thực tế trung bình <<abs(e.mean())>> điểm chỉ số: xu hướng của mười năm trước không tiếp diễn.
    zh: |
      测试集的均值为 $\bar y = <<y.mean()>>$。

      | 年份 | <<years:|>> |
      |---|--:|--:|--:|--:|
      | $y - \hat y$ | <<e:|>> |
      | $y - \bar y$ | <<d:|>> |

      逐行求平方和，得 $SS_{\text{res}} = <<e @ e>>$，$SS_{\text{tot}} = <<d @ d>>$。

      $$
      R^2 = 1 - \frac{<<e @ e>>}{<<d @ d>>} \approx <<r2:.2f>>
      $$

      外推时，预测值平均比实际值<<"低" if e.mean() > 0 else "高">> <<abs(e.mean())>> 点：前十年的趋势没有延续下去。

- id: concrete_of_another_age
  level: hard
  skill: data
  computer: true
  reread: negative-r2/causes
  question:
    vi: |
      Bộ `concrete` ghi cường độ chịu nén của bê tông được thử ở nhiều tuổi khác nhau (`age`, tính bằng ngày).

      ```python
      import numpy as np
      import r2book
      data = r2book.datasets.concrete()
      a, b = data["cement"], data["<<second>>"]
      X = np.column_stack([a, b])
      y = data["compressive_strength"]
      train = data["age"] == <<old>>
      test = data["age"] == <<new>>
      ```

      Khớp một mô hình tuyến tính trên các hàng `train`. R² kiểm tra trên các hàng `test` bằng bao nhiêu?
    zh: |
      `concrete` 数据记录了混凝土在不同龄期（`age`，单位：天）的抗压强度。

      ```python
      import numpy as np
      import r2book
      data = r2book.datasets.concrete()
      a, b = data["cement"], data["<<second>>"]
      X = np.column_stack([a, b])
      y = data["compressive_strength"]
      train = data["age"] == <<old>>
      test = data["age"] == <<new>>
      ```

      用 `train` 选出的观测拟合线性模型。它在 `test` 选出的观测上的测试 R² 是多少？
  number:
    answer: r2
    decimals: 2
    mistakes:
    - value: fitted
      why:
        vi: Đây là R² huấn luyện. Hãy đánh giá trên các hàng `test`.
        zh: 这是训练 R²，应当在 `test` 选出的观测上评价。
    - value: refitted
      why:
        vi: Bạn đã khớp lại trên tập kiểm tra. Phải giữ nguyên mô hình đã khớp trên các hàng `train`.
        zh: 这是在测试集上重新拟合的结果。应当沿用在 `train` 上拟合的模型。
    - value: -r2
      why:
        vi: R² ở đây âm. Cần giữ nguyên dấu.
        zh: 这里的 R² 是负数，应当保留负号。
  solution:
    vi: |
      Khớp trên một nhóm tuổi rồi đánh giá trên nhóm kia:

      ```python
      model = r2book.fit_ols(X[train], y[train])
      print(model.score(X[test], y[test]))
      ```

      R² huấn luyện là <<fitted:.2f>>, nhưng R² kiểm tra là $<<r2:.2f>>$. Bê tông cứng dần theo thời gian mà mô hình không có biến tuổi, nên nó dự đoán <<"thấp" if bias > 0 else "cao">> hơn thực tế trung bình <<abs(bias):.1f>> MPa. Đây là dịch chuyển phân phối.
    zh: |
      用一个龄期的数据拟合，在另一个龄期上评价：

      ```python
      model = r2book.fit_ols(X[train], y[train])
      print(model.score(X[test], y[test]))
      ```

      训练 R² 为 <<fitted:.2f>>，测试 R² 却是 $<<r2:.2f>>$。混凝土的强度随时间增长，模型中却没有龄期这个变量，所以预测值平均比实际值<<"低" if bias > 0 else "高">> <<abs(bias):.1f>> MPa。这是分布偏移。
