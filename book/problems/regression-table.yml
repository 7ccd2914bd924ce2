- id: sample_size_from_r
  level: easy
  skill: output
  reread: regression-table/software
  question:
    vi: |-
      Dưới đây là mấy dòng cuối mà `summary` của R in ra cho một mô hình giả định có hệ số chặn. Tác giả quên ghi cỡ mẫu. Mô hình đã được khớp trên bao nhiêu quan sát?

      ```text
      <<output>>
      ```
    zh: |-
      下面是 R 的 `summary` 对一个含截距的虚构模型输出的最后几行。作者忘了写样本量。这个模型用了多少个观测？

      ```text
      <<output>>
      ```
  number:
    answer: n
    decimals: 0
    mistakes:
    - value: df
      why:
        vi: Đây là bậc tự do của phần dư, $n - k - 1$.
        zh: 这是残差的自由度 $n - k - 1$。
    - value: df + k
      why:
        vi: Hệ số chặn cũng lấy đi một bậc tự do.
        zh: 截距也占用一个自由度。
    - value: df + 1
      why:
        vi: Mỗi biến độc lập cũng lấy đi một bậc tự do; số biến nằm ở dòng `F-statistic`.
        zh: 每个自变量也各占一个自由度，自变量的个数见 `F-statistic` 一行。
  solution:
    vi: 'Dòng `F-statistic` cho hai bậc tự do: $k = <<k>>$ và $n - k - 1 = <<df>>$. Vậy $n = <<df>> + <<k>> + 1 = <<n>>$.'
    zh: '`F-statistic` 一行给出两个自由度：$k = <<k>>$，$n - k - 1 = <<df>>$。所以 $n = <<df>> + <<k>> + 1 = <<n>>$。'

- id: spss_anova
  level: easy
  skill: output
  reread: regression-table/anova
  question:
    vi: |-
      Một khoá luận giả định hồi quy mức hài lòng của <<n>> khách hàng theo <<k>> biến độc lập. Vài ô trong bảng của SPSS đã bị che. Tính F.

      ```text
      <<output>>
      ```
    zh: |-
      一篇虚构的毕业论文将 <<n>> 名顾客的满意度对 <<k>> 个自变量回归。SPSS 输出的表中有几格已被遮住。求 F。

      ```text
      <<output>>
      ```
  number:
    answer: f
    decimals: 2
    tolerance: 0.02
    mistakes:
    - value: ss_reg / ss_res
      why:
        vi: Phải chia mỗi tổng bình phương cho bậc tự do của nó trước khi lập tỷ số.
        zh: 两个平方和要先除以各自的自由度，再相除。
    - value: ms_reg / (ss_res / (n - 1))
      why:
        vi: Bậc tự do của phần dư là $n - k - 1$; $n - 1$ thuộc về dòng `Total`.
        zh: 残差的自由度是 $n - k - 1$，$n - 1$ 属于 `Total` 一行。
    - value: ms_reg / (ss_tot / df)
      why:
        vi: Mẫu số dùng tổng bình phương phần dư, không phải tổng bình phương toàn phần.
        zh: 分母用的是残差平方和，而不是总平方和。
  solution:
    vi: |-
      Dòng `Residual` có tổng bình phương $<<ss_tot>> - <<ss_reg>> = <<ss_res>>$ và $<<n>> - <<k>> - 1 = <<df>>$ bậc tự do.

      $$
      \begin{aligned}
      MS_{\text{reg}} &= <<ss_reg>>/<<k>> = <<ms_reg>> \\
      MS_{\text{res}} &= <<ss_res>>/<<df>> = <<ms_res>> \\
      F &= <<ms_reg>>/<<ms_res>> \approx <<f:.2f>>
      \end{aligned}
      $$
    zh: |-
      `Residual` 一行的平方和为 $<<ss_tot>> - <<ss_reg>> = <<ss_res>>$，自由度为 $<<n>> - <<k>> - 1 = <<df>>$。

      $$
      \begin{aligned}
      MS_{\text{reg}} &= <<ss_reg>>/<<k>> = <<ms_reg>> \\
      MS_{\text{res}} &= <<ss_res>>/<<df>> = <<ms_res>> \\
      F &= <<ms_reg>>/<<ms_res>> \approx <<f:.2f>>
      \end{aligned}
      $$

- id: t_from_sums
  level: medium
  skill: calculation
  reread: regression-table/coefficients
  question:
    vi: Số cốc nước mía bán ra được hồi quy theo nhiệt độ của <<n>> ngày (số liệu giả định). Hệ số góc là $w_1 = <<w>>$, với $S_{xx} = <<s_xx>>$ và $SS_{\text{res}} = <<ss_res>>$. Tính thống kê t của hệ số góc, rồi tự đối chiếu với giá trị tới hạn $t^* = <<critical:.3f>>$ ở mức 0.05.
    zh: 用 <<n>> 天的虚构数据，将酸梅汤的销量对气温回归。斜率 $w_1 = <<w>>$，$S_{xx} = <<s_xx>>$，$SS_{\text{res}} = <<ss_res>>$。求斜率的 t 统计量，再自行与 0.05 水平的临界值 $t^* = <<critical:.3f>>$ 比较。
  number:
    answer: t
    decimals: 2
    tolerance: 0.02
    mistakes:
    - value: w / np.sqrt(ss_res / n / s_xx)
      why:
        vi: Kết quả này dùng RMSE. Để tính $s$, phải chia $SS_{\text{res}}$ cho $n - 2$.
        zh: 这里用的是 RMSE。求 $s$ 时，$SS_{\text{res}}$ 应除以 $n - 2$。
    - value: w / s
      why:
        vi: $s$ là sai số chuẩn của hồi quy. Sai số chuẩn của hệ số góc còn phải chia cho $\sqrt{S_{xx}}$.
        zh: $s$ 是回归标准误。斜率的标准误还要除以 $\sqrt{S_{xx}}$。
    - value: t / s
      why:
        vi: $MS_{\text{res}}$ là $s^2$. Cần khai căn để được $s$.
        zh: $MS_{\text{res}}$ 是 $s^2$，开平方才得到 $s$。
  solution:
    vi: |-
      Phần dư có $<<n>> - 2 = <<n - 2>>$ bậc tự do.

      $$
      \begin{aligned}
      s &= \sqrt{<<ss_res>>/<<n - 2>>} = <<s>> \\
      \operatorname{SE}(w_1) &= <<s>>/\sqrt{<<s_xx>>} = <<se>> \\
      t &= <<w>>/<<se>> \approx <<t:.2f>>
      \end{aligned}
      $$

      Vì $t$ <<"lớn" if t > critical else "nhỏ">> hơn <<critical:.3f>>, ta <<"bác bỏ" if t > critical else "chưa đủ bằng chứng để bác bỏ">> giả thuyết hệ số góc bằng 0.
    zh: |-
      残差的自由度为 $<<n>> - 2 = <<n - 2>>$。

      $$
      \begin{aligned}
      s &= \sqrt{<<ss_res>>/<<n - 2>>} = <<s>> \\
      \operatorname{SE}(w_1) &= <<s>>/\sqrt{<<s_xx>>} = <<se>> \\
      t &= <<w>>/<<se>> \approx <<t:.2f>>
      \end{aligned}
      $$

      $t$ <<"大于" if t > critical else "小于">> <<critical:.3f>>，所以<<"拒绝" if t > critical else "没有足够的证据拒绝">>斜率为 0 的原假设。

- id: excel_interval
  level: medium
  skill: output
  reread: regression-table/coefficients
  question:
    vi: |-
      Excel cho kết quả sau khi hồi quy doanh thu theo chi phí quảng cáo `ads` (số liệu giả định; một số dòng và cột đã được lược bớt). Tính **cận dưới** của khoảng tin cậy 95% cho hệ số của `ads`. Giá trị tới hạn với <<df>> bậc tự do là <<critical:.3f>>.

      ```text
      <<output>>
      ```
    zh: |-
      用 Excel 将营业额对广告费 `ads` 回归，结果如下（虚构数据，略去了部分行列）。求 `ads` 系数的 95% 置信区间的**下限**。自由度为 <<df>> 时，临界值为 <<critical:.3f>>。

      ```text
      <<output>>
      ```
  number:
    answer: low
    decimals: 2
    mistakes:
    - value: w - critical * s
      why:
        vi: '`Standard Error` ở khối đầu là $s$. Sai số chuẩn của hệ số nằm ở dòng `ads`.'
        zh: 表格上部的 `Standard Error` 是 $s$，系数的标准误在 `ads` 一行。
    - value: w - 1.96 * se
      why:
        vi: Số 1.96 chỉ dùng cho mẫu lớn. Hãy dùng giá trị tới hạn đã cho.
        zh: 1.96 只适用于大样本，应使用题中给出的临界值。
    - value: w - se
      why:
        vi: Sai số chuẩn còn phải được nhân với giá trị tới hạn.
        zh: 标准误还要乘以临界值。
  solution:
    vi: |-
      Dòng `ads` cho $w = <<w:.2f>>$ và $\text{SE} = <<se:.2f>>$.

      $$
      \begin{aligned}
      t^* \text{SE} &= <<critical:.3f>> \times <<se:.2f>> = <<critical * se>> \\
      w - t^* \text{SE} &= <<w:.2f>> - <<critical * se>> \\
      &\approx <<low:.2f>>
      \end{aligned}
      $$

      Khoảng tin cậy từ <<low:.2f>> đến <<w + critical * se:.2f>> <<"không chứa 0, nên hệ số có" if low > 0 else "chứa 0, nên hệ số không có">> ý nghĩa thống kê ở mức 0.05.
    zh: |-
      由 `ads` 一行得 $w = <<w:.2f>>$，$\text{SE} = <<se:.2f>>$。

      $$
      \begin{aligned}
      t^* \text{SE} &= <<critical:.3f>> \times <<se:.2f>> = <<critical * se>> \\
      w - t^* \text{SE} &= <<w:.2f>> - <<critical * se>> \\
      &\approx <<low:.2f>>
      \end{aligned}
      $$

      置信区间为 <<low:.2f>> 至 <<w + critical * se:.2f>>，<<"不包含 0，所以系数在 0.05 水平上显著" if low > 0 else "包含 0，所以系数在 0.05 水平上不显著">>。

- id: stata_interaction
  level: medium
  skill: output
  reread: regression-table/dummies
  question:
    vi: |-
      Trong kết quả giả định sau của Stata, `wage` là tiền công mỗi giờ, `exper` là số năm kinh nghiệm, `city` bằng 1 nếu làm việc ở thành phố, và `exp_city` là tích của hai biến ấy.

      ```text
      <<output>>
      ```

      Với hai người cùng có <<years>> năm kinh nghiệm, tiền công dự đoán của người ở thành phố cao hơn của người kia bao nhiêu?
    zh: |-
      在下面虚构的 Stata 输出中，`wage` 是时薪，`exper` 是工作年数，在城市工作时 `city` 为 1，`exp_city` 是后两者的乘积。

      ```text
      <<output>>
      ```

      两人都工作了 <<years>> 年，在城市工作者的预测时薪比另一人高多少？
  number:
    answer: gap
    decimals: 2
    mistakes:
    - value: city
      why:
        vi: Khi có tương tác, hệ số của `city` chỉ là chênh lệch tại `exper` bằng 0.
        zh: 有交互项时，`city` 的系数只是 `exper` 为 0 时的差距。
    - value: city + product
      why:
        vi: Hệ số tương tác phải được nhân với số năm kinh nghiệm.
        zh: 交互项的系数要乘以工作年数。
    - value: gap + exper * years
      why:
        vi: Số hạng `exper` có trong dự đoán của cả hai người, nên triệt tiêu khi lấy hiệu.
        zh: 两人的预测值都含有 `exper` 项，相减时抵消。
  solution:
    vi: |-
      Hai người có chung hệ số chặn và số hạng `exper`. Người ở thành phố có thêm hai số hạng, với `city` bằng 1 và `exp_city` bằng <<years>>:

      $$
      <<city:.2f>> + <<bracketed(product, ".2f")>> \times <<years>> = <<gap:.2f>>
      $$

      Hệ số tương tác <<"dương, nên chênh lệch tăng" if product > 0 else "âm, nên chênh lệch giảm">> dần theo kinh nghiệm.
    zh: |-
      两人的截距和 `exper` 项相同。在城市工作者多出两项，其中 `city` 为 1，`exp_city` 为 <<years>>：

      $$
      <<city:.2f>> + <<bracketed(product, ".2f")>> \times <<years>> = <<gap:.2f>>
      $$

      交互项的系数为<<"正，差距随工作年数扩大" if product > 0 else "负，差距随工作年数缩小">>。

- id: residuals_in_time
  level: medium
  skill: plot
  reread: regression-table/assumptions
  question:
    vi: Đồ thị vẽ các phần dư của một mô hình về lượng điện tiêu thụ hằng tháng, theo thứ tự thời gian (số liệu giả định). Mô tả nào về thống kê Durbin–Watson và phương sai của sai số phù hợp nhất?
    zh: 图中按时间顺序画出了某月度用电量模型的残差（虚构数据）。关于 Durbin–Watson 统计量和误差的方差，哪种描述最合适？
  plot:
    points:
      x: months
      y: e
    lines:
    - x: months
      y: e
    - x: '[1, 60]'
      y: '[0, 0]'
    x_label:
      vi: Tháng
      zh: 月份序号
    y_label:
      vi: Phần dư
      zh: 残差
    alt:
      vi: Các phần dư <<["nằm nhiều tháng liền ở cùng một phía của 0", "đổi dấu gần như sau mỗi tháng", "lên xuống không theo quy luật, trong một dải rộng đều", "lên xuống không theo quy luật, với biên độ lớn dần"][kind]>>.
      zh: 残差<<["连续多月位于 0 的同一侧", "几乎每个月都改变符号", "在宽度均匀的带内无规律地起伏", "无规律地起伏，幅度越来越大"][kind]>>。
  options:
  - when: kind == 0
    text:
      vi: DW gần 0; phương sai ổn định.
      zh: DW 接近 0，方差稳定。
    why:
      vi: DW gần 0 khi phần dư nằm nhiều kỳ liền ở cùng một phía và thay đổi chậm.
      zh: 残差连续多期位于同一侧且变化缓慢时，DW 接近 0。
  - when: kind == 1
    text:
      vi: DW gần 4; phương sai ổn định.
      zh: DW 接近 4，方差稳定。
    why:
      vi: DW gần 4 khi phần dư đổi dấu ở hầu như mọi kỳ.
      zh: 残差几乎每期都变号时，DW 接近 4。
  - when: kind == 2
    text:
      vi: DW gần 2; phương sai ổn định.
      zh: DW 接近 2，方差稳定。
    why:
      vi: Khi đó dấu của phần dư không theo quy luật, và dải phần dư rộng đều.
      zh: 这时残差的符号没有规律，残差带的宽度也均匀。
  - when: kind == 3
    text:
      vi: DW gần 2; phương sai tăng dần.
      zh: DW 接近 2，方差渐增。
    why:
      vi: Khi đó dấu của phần dư không theo quy luật, nhưng dải phần dư rộng dần.
      zh: 这时残差的符号没有规律，但残差带越来越宽。
  solution:
    vi: Các phần dư <<["nằm nhiều tháng liền ở cùng một phía của 0", "đổi dấu gần như sau mỗi tháng", "lên xuống không theo quy luật, trong một dải rộng đều", "lên xuống không theo quy luật, với biên độ lớn dần"][kind]>>. Trong 59 bước, chúng đổi dấu <<flips>> lần; nếu không có tự tương quan, số lần đổi dấu sẽ vào khoảng một nửa số bước. Tính từ số liệu, DW bằng <<dw:.1f>>. <<["Tự tương quan dương thường làm sai số chuẩn in trong bảng quá nhỏ.", "Đây là tự tương quan âm, nên giả định độc lập bị vi phạm.", "Đồ thị không cho thấy giả định nào bị vi phạm.", "DW không phát hiện được phương sai thay đổi; nên dùng sai số chuẩn vững."][kind]>>
    zh: 残差<<["连续多月位于 0 的同一侧", "几乎每个月都改变符号", "在宽度均匀的带内无规律地起伏", "无规律地起伏，幅度越来越大"][kind]>>。59 对相邻残差中有 <<flips>> 对异号；若没有自相关，异号的应占一半左右。由数据算得 DW 为 <<dw:.1f>>。<<["正自相关通常使表中的标准误偏小。", "这是负自相关，违背了独立性假定。", "图中看不出违背假定的迹象。", "DW 发现不了异方差，这时宜用稳健标准误。"][kind]>>

- id: faults_in_a_thesis
  level: medium
  skill: fault
  reread: regression-table/report
  question:
    vi: |-
      Đoạn sau trích từ một khoá luận giả định, dựa trên một cuộc khảo sát 400 sinh viên. Câu nào cũng có lỗi. Hãy nêu lỗi và viết lại từng câu.

      1. “Kiểm định F có $p = 0.000$, chứng tỏ mọi biến độc lập đều có ý nghĩa thống kê.”
      2. “Hệ số của giờ làm thêm có $p = 0.40$, chứng tỏ làm thêm không liên quan gì đến điểm.”
      3. “Hệ số của số lần đến thư viện là 0.02, với $p = 0.01$, nên buộc sinh viên đến thêm một lần sẽ làm điểm tăng 0.02.”
      4. “R² bằng 0.31, dưới 0.5, nên các kiểm định trên không có giá trị.”
    zh: |-
      下面是一篇虚构论文的节选，数据来自对 400 名学生的问卷调查。每句话都有错误，请指出并改写。

      1. “F 检验的 $p = 0.000$，说明每个自变量都显著。”
      2. “兼职时间的系数 $p = 0.40$，证明兼职与成绩毫无关系。”
      3. “去图书馆次数的系数为 0.02，$p = 0.01$，所以要求学生多去一次，成绩就会提高 0.02。”
      4. “R² 为 0.31，不到 0.5，所以上述检验都无效。”
  written:
    lines: 12
  solution:
    vi: |-
      1. Kiểm định F chỉ cho biết có ít nhất một hệ số khác 0; từng biến phải xét bằng kiểm định t. Ngoài ra, 0.000 là số đã làm tròn. Viết lại: “Mô hình có ý nghĩa thống kê ($p < 0.001$).”
      2. Không bác bỏ $H_0$ không phải là chứng minh $H_0$. Viết lại: “Chưa đủ bằng chứng về mối liên hệ giữa giờ làm thêm và điểm”, kèm khoảng tin cậy.
      3. Đây là số liệu quan sát; sự chăm chỉ có thể là biến gây nhiễu. Viết lại: “Khi các biến khác như nhau, thêm một lần đến thư viện đi kèm với điểm cao hơn 0.02.”
      4. Kiểm định dựa vào các giả định về sai số, không dựa vào một ngưỡng R². Viết lại: “Mô hình giải thích 31% biến thiên của điểm”, rồi báo cáo việc kiểm tra giả định.
    zh: |-
      1. F 检验只说明至少有一个系数不为 0，单个变量要看 t 检验；另外，0.000 是舍入的结果。改为：“模型整体显著（$p < 0.001$）。”
      2. 不拒绝 $H_0$ 不等于证明了 $H_0$。改为：“没有足够的证据表明兼职时间与成绩有关”，并给出置信区间。
      3. 这是观察性数据，勤奋程度可能是混杂因素。改为：“其他变量相同时，多去一次图书馆的学生，成绩平均高 0.02。”
      4. 检验是否有效取决于误差的假定，与 R² 的门槛无关。改为：“模型解释了成绩 31% 的变异”，再报告对假定的检查。

- id: one_new_order
  level: hard
  skill: calculation
  reread: regression-table/intervals
  question:
    vi: Thời gian giao hàng (phút) được hồi quy theo quãng đường (km) trên <<n>> đơn giả định, cho $\hat y = <<w0>> + <<w1>>x$ và $s = <<s>>$. Quãng đường có $\bar x = <<mean>>$ và $S_{xx} = <<s_xx>>$. Cửa hàng muốn báo cho khách của **một đơn mới** cách <<x0>> km một khoảng chứa thời gian giao với xác suất 95%. Tính cận trên của khoảng ấy, biết $t^* = <<critical:.3f>>$.
    zh: 用 <<n>> 个虚构订单，将送达时间（分钟）对距离（千米）回归，得 $\hat y = <<w0>> + <<w1>>x$，$s = <<s>>$。距离的 $\bar x = <<mean>>$，$S_{xx} = <<s_xx>>$。现有**一个新订单**，距离为 <<x0>> 千米，店家想告诉顾客一个以 95% 的概率包含送达时间的区间。已知 $t^* = <<critical:.3f>>$，求该区间的上限。
  number:
    answer: high
    decimals: 1
    tolerance: 0.2
    mistakes:
    - value: fitted + critical * s * np.sqrt(h)
      why:
        vi: Đây là khoảng tin cậy cho thời gian trung bình. Một đơn mới còn có nhiễu riêng, nên dưới căn là $1 + h_0$.
        zh: 这是平均时间的置信区间。单个新订单还有自身的噪声，根号下应为 $1 + h_0$。
    - value: fitted + critical * s
      why:
        vi: Kết quả này bỏ qua $h_0$, tức độ bất định của chính đường hồi quy.
        zh: 这里漏掉了 $h_0$，即回归直线本身的不确定性。
    - value: fitted + critical * s * (1 + h)
      why:
        vi: Còn thiếu căn bậc hai của $1 + h_0$.
        zh: $1 + h_0$ 还要开平方。
  solution:
    vi: |-
      Câu hỏi nói về một quan sát mới, nên ta dùng khoảng dự đoán.

      $$
      \begin{aligned}
      \hat y_0 &= <<w0>> + <<w1>> \times <<x0>> = <<fitted>> \\
      h_0 &= \frac{1}{<<n>>} + \frac{(<<x0>> - <<mean>>)^2}{<<s_xx>>} = <<h>>
      \end{aligned}
      $$

      Nửa độ rộng của khoảng là

      $$
      <<critical:.3f>> \times <<s>> \times \sqrt{<<1 + h>>} \approx <<high - fitted:.1f>>
      $$

      Vậy cận trên là $<<fitted>> + <<high - fitted:.1f>> = <<high:.1f>>$ phút.
    zh: |-
      问的是单个新观测，应当用预测区间。

      $$
      \begin{aligned}
      \hat y_0 &= <<w0>> + <<w1>> \times <<x0>> = <<fitted>> \\
      h_0 &= \frac{1}{<<n>>} + \frac{(<<x0>> - <<mean>>)^2}{<<s_xx>>} = <<h>>
      \end{aligned}
      $$

      区间的半宽为

      $$
      <<critical:.3f>> \times <<s>> \times \sqrt{<<1 + h>>} \approx <<high - fitted:.1f>>
      $$

      所以上限为 $<<fitted>> + <<high - fitted:.1f>> = <<high:.1f>>$ 分钟。

- id: f_is_t_squared
  level: hard
  skill: proof
  reread: regression-table/coefficients
  question:
    vi: Xét hồi quy bình phương tối thiểu có hệ số chặn và một biến độc lập, với $SS_{\text{res}} > 0$. Chứng minh rằng $SS_{\text{reg}} = w_1^2 S_{xx}$, rồi suy ra $F = t^2$. Có thể dùng việc đường hồi quy đi qua điểm $(\bar x, \bar y)$.
    zh: 考虑含截距的一元最小二乘回归，且 $SS_{\text{res}} > 0$。证明 $SS_{\text{reg}} = w_1^2 S_{xx}$，进而证明 $F = t^2$。可以利用回归直线经过点 $(\bar x, \bar y)$ 这一事实。
  written:
    lines: 10
  solution:
    vi: |-
      Đường hồi quy đi qua $(\bar x, \bar y)$ nên $\hat y_i - \bar y = w_1 (x_i - \bar x)$. Bình phương rồi cộng lại:

      $$
      SS_{\text{reg}} = w_1^2 \sum (x_i - \bar x)^2 = w_1^2 S_{xx}
      $$

      Với $k = 1$, ta có $MS_{\text{reg}} = SS_{\text{reg}}$; còn $MS_{\text{res}} = s^2$ theo định nghĩa của $s$. Do đó

      $$
      \begin{aligned}
      F &= \frac{w_1^2 S_{xx}}{s^2} = \left(\frac{w_1}{s/\sqrt{S_{xx}}}\right)^2 \\
      &= \left(\frac{w_1}{\operatorname{SE}(w_1)}\right)^2 = t^2
      \end{aligned}
      $$
    zh: |-
      回归直线经过 $(\bar x, \bar y)$，所以 $\hat y_i - \bar y = w_1 (x_i - \bar x)$。平方后求和：

      $$
      SS_{\text{reg}} = w_1^2 \sum (x_i - \bar x)^2 = w_1^2 S_{xx}
      $$

      $k = 1$ 时 $MS_{\text{reg}} = SS_{\text{reg}}$；按 $s$ 的定义，$MS_{\text{res}} = s^2$。于是

      $$
      \begin{aligned}
      F &= \frac{w_1^2 S_{xx}}{s^2} = \left(\frac{w_1}{s/\sqrt{S_{xx}}}\right)^2 \\
      &= \left(\frac{w_1}{\operatorname{SE}(w_1)}\right)^2 = t^2
      \end{aligned}
      $$

- id: urban_premium
  level: hard
  skill: data
  computer: true
  reread: regression-table/dummies
  question:
    vi: |-
      Trong Khảo sát mức sống dân cư Việt Nam năm 1997, xét các hộ có <<size>> nhân khẩu và chủ hộ từ <<age>> tuổi trở lên. Hãy hồi quy lôgarit chi tiêu `lntotal` theo số năm đi học `educyr` và biến giả thành thị. Theo mô hình, ở cùng mức học vấn, hộ thành thị chi tiêu cao hơn hộ nông thôn bao nhiêu **phần trăm**? Chỉ ghi số, không ghi dấu %.

      ```python
      import numpy as np
      import r2book

      d = r2book.datasets.vietnam_households()
      keep = d["hhsize"] == <<size>>
      keep &= d["age"] >= <<age>>
      y = d["lntotal"][keep]
      school = d["educyr"][keep]
      urban = 1.0 * (d["urban"][keep] == "yes")
      ```
    zh: |-
      在 1997 年越南居民生活水平调查中，取人口数为 <<size>>、户主年满 <<age>> 岁的家庭。将支出的对数 `lntotal` 对受教育年数 `educyr` 和城镇虚拟变量回归。按此模型，受教育年数相同时，城镇家庭的支出比农村家庭高**百分之几**？只填数字，不带百分号。

      ```python
      import numpy as np
      import r2book

      d = r2book.datasets.vietnam_households()
      keep = d["hhsize"] == <<size>>
      keep &= d["age"] >= <<age>>
      y = d["lntotal"][keep]
      school = d["educyr"][keep]
      urban = 1.0 * (d["urban"][keep] == "yes")
      ```
  number:
    answer: percent
    decimals: 1
    tolerance: 0.2
    mistakes:
    - value: 100 * w
      why:
        vi: Cách đọc tắt $100\,w$ chỉ đúng khi $w$ gần 0. Cần tính $100\,(e^w - 1)$.
        zh: 只有 $w$ 接近 0 时才能近似读作 $100\,w$，应计算 $100\,(e^w - 1)$。
    - value: 100 * np.expm1(alone)
      why:
        vi: Mô hình này thiếu `educyr`, nên chưa so sánh các hộ có cùng học vấn.
        zh: 这个模型漏掉了 `educyr`，比较的不是受教育年数相同的家庭。
    - value: percent + 100
      why:
        vi: $e^w$ là tỷ số của hai mức chi tiêu. Phần cao hơn là $e^w - 1$.
        zh: $e^w$ 是两者支出之比，高出的部分是 $e^w - 1$。
  solution:
    vi: |-
      Trong bảng hệ số, hệ số chặn ở vị trí 0, nên biến giả ở vị trí 2.

      ```python
      X = np.column_stack([school, urban])
      w = r2book.regression_table(X, y).coef[2]
      print(w, 100 * np.expm1(w))
      ```

      Trên <<len(y)>> hộ, $w \approx <<w:.4f>>$. Biến phụ thuộc là lôgarit, nên mức chênh lệch tính theo phần trăm là

      $$
      100\,(e^{<<w:.4f>>} - 1) \approx <<percent:.1f>>
      $$

      Đây là mối liên hệ trong số liệu quan sát, chưa phải tác động của việc chuyển ra thành thị.
    zh: |-
      系数表中位置 0 是截距，所以虚拟变量在位置 2。

      ```python
      X = np.column_stack([school, urban])
      w = r2book.regression_table(X, y).coef[2]
      print(w, 100 * np.expm1(w))
      ```

      由 <<len(y)>> 户算得 $w \approx <<w:.4f>>$。因变量是对数，所以相差的百分数为

      $$
      100\,(e^{<<w:.4f>>} - 1) \approx <<percent:.1f>>
      $$

      这是观察性数据中的关联，并不就是迁入城镇的效应。
