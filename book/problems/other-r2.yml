- id: tjur_by_hand
  level: easy
  skill: calculation
  reread: other-r2/pseudo
  question:
    vi: |-
      Một mô hình logistic cho xác suất $p$ để học viên thi đỗ bằng lái xe ngay lần đầu; $y = 1$ nếu đỗ. Tính giả R² của Tjur cho sáu học viên giả định sau.

      | Người | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|--:|--:|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $p$ | <<p:.1f|>> |
    zh: |-
      某 logistic 模型给出学员一次通过驾照考试的概率 $p$，通过时 $y = 1$。对下面六名虚构的学员，求 Tjur 的伪 R²。

      | 学员 | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|--:|--:|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $p$ | <<p:.1f|>> |
  number:
    answer: tjur
    decimals: 2
    mistakes:
    - value: np.where(y, p, 1 - p).mean()
      why:
        vi: Đây là xác suất trung bình gán cho kết quả đã xảy ra. Thước đo của Tjur là hiệu giữa hai trung bình của $p$.
        zh: 这是赋予实际结果的平均概率。Tjur 的指标是两组 $p$ 的均值之差。
    - value: (passed.sum() - failed.sum()) / 6
      why:
        vi: Mỗi tổng phải được chia cho số người trong nhóm của nó, không phải cho 6.
        zh: 每个总和应除以本组的人数，而不是 6。
    - value: -tjur
      why:
        vi: 'Phép trừ bị đảo: lấy trung bình của nhóm $y = 1$ trừ đi của nhóm $y = 0$.'
        zh: 减反了：应当用 $y = 1$ 组的均值减去 $y = 0$ 组的均值。
  solution:
    vi: |-
      Trung bình của $p$ trong nhóm đỗ là $<<passed.sum():.1f>>/<<len(passed)>> = <<passed.mean():g>>$, và trong nhóm trượt là $<<failed.sum():.1f>>/<<len(failed)>> = <<failed.mean():g>>$. Hiệu của chúng là

      $$
      <<passed.mean():g>> - <<failed.mean():g>> \approx <<tjur:.2f>>
      $$
    zh: |-
      通过者的 $p$ 平均为 $<<passed.sum():.1f>>/<<len(passed)>> = <<passed.mean():g>>$，未通过者为 $<<failed.sum():.1f>>/<<len(failed)>> = <<failed.mean():g>>$。两者之差为

      $$
      <<passed.mean():g>> - <<failed.mean():g>> \approx <<tjur:.2f>>
      $$

- id: xtreg_three
  level: easy
  skill: output
  reread: other-r2/panel
  question:
    vi: |-
      Lệnh `xtreg, fe` của Stata hồi quy sản lượng theo số lao động của các nhà máy giả định, mỗi nhà máy được theo dõi nhiều năm. Phần đầu của kết quả như sau.

      ```text
      <<output>>
      ```

      Một sinh viên <<["lấy mỗi giá trị trừ đi trung bình của biến ấy trong cùng nhà máy", "thay mỗi nhà máy bằng một dòng, ghi trung bình của nó qua các năm", "gộp mọi năm của mọi nhà máy, giữ nguyên các giá trị"][asked]>>, rồi chạy hồi quy đơn thông thường trên số liệu ấy. Hồi quy này có R² bằng bao nhiêu?
    zh: |-
      对一批虚构的工厂连续观测多年，用 Stata 的 `xtreg, fe` 将产量对职工人数回归。输出的开头部分如下。

      ```text
      <<output>>
      ```

      某学生<<["把每个值都减去该变量在本厂的均值", "把每家工厂的记录换成它历年的均值", "把所有工厂所有年份的记录原样放在一起"][asked]>>，再对这些数据做普通的一元回归。这个回归的 R² 是多少？
  number:
    answer: values[asked]
    decimals: 2
    mistakes:
    - value: values[asked - 1]
      why:
        vi: Đây là dòng `<<KINDS[asked - 1]>>`, được tính trên <<["các độ lệch so với trung bình nhóm", "các trung bình nhóm", "số liệu gốc"][asked - 1]>>.
        zh: 这是 `<<KINDS[asked - 1]>>` 一行，它由<<["相对于各组均值的离差", "各组的均值", "原始数据"][asked - 1]>>算出。
    - value: values[asked - 2]
      why:
        vi: Đây là dòng `<<KINDS[asked - 2]>>`, được tính trên <<["các độ lệch so với trung bình nhóm", "các trung bình nhóm", "số liệu gốc"][asked - 2]>>.
        zh: 这是 `<<KINDS[asked - 2]>>` 一行，它由<<["相对于各组均值的离差", "各组的均值", "原始数据"][asked - 2]>>算出。
  solution:
    vi: 'Với một biến độc lập, R² của hồi quy đơn là bình phương hệ số tương quan, và nhân $x$ với hệ số góc $w$ không làm đổi bình phương ấy. Sinh viên dùng <<["các độ lệch so với trung bình nhóm", "các trung bình nhóm", "số liệu gốc"][asked]>>, nên kết quả trùng với dòng `<<KINDS[asked]>>`: $<<values[asked]:.4f>> \approx <<values[asked]:.2f>>$.'
    zh: 一元回归的 R² 就是相关系数的平方，把 $x$ 乘以斜率 $w$ 也不会改变它。该学生用的是<<["相对于各组均值的离差", "各组的均值", "原始数据"][asked]>>，所以结果与 `<<KINDS[asked]>>` 一行相同：$<<values[asked]:.4f>> \approx <<values[asked]:.2f>>$。

- id: deviance_of_counts
  level: easy
  skill: concept
  reread: other-r2/deviance
  question:
    vi: |-
      Một mô hình Poisson dự đoán số ca sốt xuất huyết trong bốn tuần (số liệu giả định). Tuần nào dự đoán cũng cao hơn thực tế đúng <<error>> ca, nên bốn tuần góp như nhau vào $SS_{\text{res}}$. Tuần nào góp **<<"nhiều" if most else "ít">> nhất** vào deviance?

      | Tuần | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<predicted:|>> |
    zh: |-
      某 Poisson 模型预测四周的登革热病例数（虚构数据）。每周的预测值都恰好比实际值多 <<error>> 例，所以四周对 $SS_{\text{res}}$ 的贡献相同。哪一周对偏差度的贡献**最<<"大" if most else "小">>**？

      | 周次 | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<predicted:|>> |
  options:
  - when: week == 0
    text:
      vi: Tuần 1
      zh: 第 1 周
    why:
      vi: Tuần 1 có $y = <<y[0]>>$ và góp <<parts[0]:.2f>> vào deviance.
      zh: 第 1 周 $y = <<y[0]>>$，对偏差度的贡献为 <<parts[0]:.2f>>。
  - when: week == 1
    text:
      vi: Tuần 2
      zh: 第 2 周
    why:
      vi: Tuần 2 có $y = <<y[1]>>$ và góp <<parts[1]:.2f>> vào deviance.
      zh: 第 2 周 $y = <<y[1]>>$，对偏差度的贡献为 <<parts[1]:.2f>>。
  - when: week == 2
    text:
      vi: Tuần 3
      zh: 第 3 周
    why:
      vi: Tuần 3 có $y = <<y[2]>>$ và góp <<parts[2]:.2f>> vào deviance.
      zh: 第 3 周 $y = <<y[2]>>$，对偏差度的贡献为 <<parts[2]:.2f>>。
  - when: week == 3
    text:
      vi: Tuần 4
      zh: 第 4 周
    why:
      vi: Tuần 4 có $y = <<y[3]>>$ và góp <<parts[3]:.2f>> vào deviance.
      zh: 第 4 周 $y = <<y[3]>>$，对偏差度的贡献为 <<parts[3]:.2f>>。
  solution:
    vi: |-
      Số đếm càng lớn thì vốn dao động càng mạnh, nên cùng một sai số góp càng ít vào deviance. Không cần tính cũng thấy tuần cần tìm là tuần có số ca <<"nhỏ" if most else "lớn">> nhất, tức tuần <<week + 1>>. Có thể kiểm tra bằng $2\,(y \ln (y/\hat y) - y + \hat y)$:

      | Tuần | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | Phần góp | <<parts:.2f|>> |
    zh: |-
      计数越大，本身的波动就越大，同样的误差对偏差度的贡献也就越小。不必计算便知，应选病例数最<<"少" if most else "多">>的一周，即第 <<week + 1>> 周。可以用 $2\,(y \ln (y/\hat y) - y + \hat y)$ 验证：

      | 周次 | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | 贡献 | <<parts:.2f|>> |

- id: nagelkerke_from_stata
  level: medium
  skill: output
  reread: other-r2/pseudo
  question:
    vi: |-
      Lệnh `logit` của Stata cho kết quả giả định sau (đã lược bớt). Dòng `Iteration 0` ứng với mô hình chỉ có hệ số chặn.

      ```text
      <<output>>
      ```

      Nếu khớp cùng mô hình bằng SPSS, `Nagelkerke R Square` sẽ bằng bao nhiêu? Cho $e^{<<gain:.3f>>} \approx <<np.exp(gain):.4f>>$ và $e^{<<base:.3f>>} \approx <<np.exp(base):.4f>>$.
    zh: |-
      Stata 的 `logit` 命令给出如下虚构结果（有删节）。`Iteration 0` 一行对应只含截距的模型。

      ```text
      <<output>>
      ```

      如果用 SPSS 拟合同一个模型，`Nagelkerke R Square` 是多少？已知 $e^{<<gain:.3f>>} \approx <<np.exp(gain):.4f>>$，$e^{<<base:.3f>>} \approx <<np.exp(base):.4f>>$。
  number:
    answer: nagelkerke
    decimals: 2
    mistakes:
    - value: 1 - ll / ll0
      why:
        vi: '`Pseudo R2` của Stata là con số của McFadden, theo một định nghĩa khác.'
        zh: Stata 的 `Pseudo R2` 是 McFadden 的指标，定义不同。
    - value: cox_snell
      why:
        vi: Đây là con số của Cox–Snell. Còn phải chia cho giá trị lớn nhất mà nó có thể đạt.
        zh: 这是 Cox–Snell 的指标，还要除以它可能达到的最大值。
    - value: cox_snell / np.exp(base)
      why:
        vi: Mẫu số là $1 - e^{2\ell_0/n}$, không phải $e^{2\ell_0/n}$.
        zh: 分母是 $1 - e^{2\ell_0/n}$，而不是 $e^{2\ell_0/n}$。
  solution:
    vi: |-
      Đọc từ kết quả: $n = <<n>>$, $\ell_0 \approx <<ll0:.2f>>$ và $\ell \approx <<ll:.2f>>$. Hai số mũ là $2(\ell_0 - \ell)/n \approx <<gain:.3f>>$ và $2\ell_0/n \approx <<base:.3f>>$.

      $$
      \begin{aligned}
      R^2_{\text{CS}} &\approx 1 - <<np.exp(gain):.4f>> = <<cox_snell:.4f>> \\
      R^2_{\text{N}} &\approx \frac{<<cox_snell:.4f>>}{1 - <<np.exp(base):.4f>>} \approx <<nagelkerke:.2f>>
      \end{aligned}
      $$

      Cùng một mô hình mà Stata in <<1 - ll / ll0:.2f>> còn SPSS in <<nagelkerke:.2f>>, nên báo cáo phải ghi tên thước đo.
    zh: |-
      由输出得 $n = <<n>>$，$\ell_0 \approx <<ll0:.2f>>$，$\ell \approx <<ll:.2f>>$。两个指数为 $2(\ell_0 - \ell)/n \approx <<gain:.3f>>$ 和 $2\ell_0/n \approx <<base:.3f>>$。

      $$
      \begin{aligned}
      R^2_{\text{CS}} &\approx 1 - <<np.exp(gain):.4f>> = <<cox_snell:.4f>> \\
      R^2_{\text{N}} &\approx \frac{<<cox_snell:.4f>>}{1 - <<np.exp(base):.4f>>} \approx <<nagelkerke:.2f>>
      \end{aligned}
      $$

      同一个模型，Stata 给出 <<1 - ll / ll0:.2f>>，SPSS 给出 <<nagelkerke:.2f>>，所以报告时必须写明指标的名称。

- id: q2_by_hand
  level: medium
  skill: calculation
  reread: other-r2/press
  question:
    vi: |-
      Hiệu suất của một phản ứng được hồi quy theo nhiệt độ trên bốn thí nghiệm giả định, với $SS_{\text{tot}} = <<ss_tot>>$. Bảng sau ghi phần dư và độ đòn bẩy. Tính Q².

      | $i$ | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $e_i$ | <<e:|>> |
      | $h_i$ | <<h:|>> |
    zh: |-
      用四次虚构的实验，将反应产率对温度回归，$SS_{\text{tot}} = <<ss_tot>>$。下表是残差和杠杆值。求 Q²。

      | $i$ | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $e_i$ | <<e:|>> |
      | $h_i$ | <<h:|>> |
  number:
    answer: q2
    decimals: 2
    mistakes:
    - value: 1 - e @ e / ss_tot
      why:
        vi: Đây là R² huấn luyện. Với PRESS, mỗi phần dư phải được chia cho $1 - h_i$.
        zh: 这是训练 R²。求 PRESS 时，每个残差都要除以 $1 - h_i$。
    - value: 1 - e @ left_out / ss_tot
      why:
        vi: Phải bình phương cả thương $e_i/(1 - h_i)$, không chỉ tử số.
        zh: 要对整个商 $e_i/(1 - h_i)$ 平方，而不只是分子。
    - value: press / ss_tot
      why:
        vi: Đây mới chỉ là tỷ số của PRESS và $SS_{\text{tot}}$. Còn phải lấy 1 trừ đi.
        zh: 这只是 PRESS 与 $SS_{\text{tot}}$ 之比，还要用 1 减去它。
  solution:
    vi: |-
      Sai số khi bỏ từng quan sát là $e_i/(1 - h_i)$:

      | $i$ | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $1 - h_i$ | <<1 - h:|>> |
      | Sai số | <<left_out:|>> |
      | Bình phương | <<left_out**2:|>> |

      Cộng dòng cuối, ta được PRESS bằng <<press>>.

      $$
      Q^2 = 1 - \frac{<<press>>}{<<ss_tot>>} \approx <<q2:.2f>>
      $$

      R² huấn luyện là <<1 - e @ e / ss_tot:.2f>>. Q² thấp hơn vì mỗi thí nghiệm được dự đoán khi không tham gia khớp.
    zh: |-
      去掉各观测时的误差为 $e_i/(1 - h_i)$：

      | $i$ | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $1 - h_i$ | <<1 - h:|>> |
      | 误差 | <<left_out:|>> |
      | 平方 | <<left_out**2:|>> |

      最后一行相加，得 PRESS 为 <<press>>。

      $$
      Q^2 = 1 - \frac{<<press>>}{<<ss_tot>>} \approx <<q2:.2f>>
      $$

      训练 R² 为 <<1 - e @ e / ss_tot:.2f>>。Q² 较低，是因为每次实验都由未用到它的模型来预测。

- id: calibration_claim
  level: medium
  skill: fault
  reread: other-r2/calibration
  question:
    vi: 'Một báo cáo thí nghiệm giả định viết: “Đường chuẩn từ <<known>> đến 100 mg/L là $\hat y = <<w0>> + <<w1>>x$, với $R^2 = 0.999$. Vậy nồng độ tính ra sai không quá 0.1%.” Dung dịch chuẩn <<known>> mg/L cho tín hiệu $y = <<signal>>$. Để kiểm tra kết luận, hãy tính ngược nồng độ của nó, rồi tính sai số tương đối so với nồng độ đã biết, theo phần trăm (mang dấu âm nếu đo thiếu; không ghi dấu %).'
    zh: 一份虚构的实验报告写道：“<<known>> 至 100 mg/L 的校准曲线为 $\hat y = <<w0>> + <<w1>>x$，$R^2 = 0.999$，可见测得浓度的误差不超过 0.1%。”<<known>> mg/L 的标准溶液给出的信号为 $y = <<signal>>$。为检验这一结论，请反推它的浓度，再求相对于已知浓度的误差是百分之几（偏低时为负，不带百分号）。
  number:
    answer: percent
    decimals: 0
    tolerance: 1.0
    mistakes:
    - value: 100 * (signal / w1 / known - 1)
      why:
        vi: Phải trừ hệ số chặn khỏi tín hiệu trước khi chia cho hệ số góc.
        zh: 应先从信号中减去截距，再除以斜率。
    - value: 100 * (signal / (w0 + w1 * known) - 1)
      why:
        vi: Đây là sai số tương đối của tín hiệu. Câu hỏi nói về nồng độ tính ngược.
        zh: 这是信号的相对误差，题目问的是反推的浓度。
    - value: 100 * (1 - known / found)
      why:
        vi: Mẫu số là nồng độ đã biết, không phải nồng độ tính ngược.
        zh: 分母是已知浓度，而不是反推的浓度。
  solution:
    vi: |-
      Giải ngược phương trình, rồi so với nồng độ đã biết:

      $$
      x = \frac{<<signal>> - <<w0>>}{<<w1>>} = <<found>>
      $$

      $$
      100 \times \frac{<<found>> - <<known>>}{<<known>>} = <<percent:.0f>>
      $$

      Dung dịch bị đo thiếu <<-percent:.0f>>%, nên kết luận của báo cáo sai. $1 - R^2$ là một tỷ số của hai tổng bình phương, trong đó $SS_{\text{tot}}$ do các nồng độ cao quyết định; nó không giới hạn sai số tương đối của từng điểm.
    zh: |-
      由方程反解浓度，再与已知浓度比较：

      $$
      x = \frac{<<signal>> - <<w0>>}{<<w1>>} = <<found>>
      $$

      $$
      100 \times \frac{<<found>> - <<known>>}{<<known>>} = <<percent:.0f>>
      $$

      测得值偏低 <<-percent:.0f>>%，报告的结论不成立。$1 - R^2$ 是两个平方和之比，其中 $SS_{\text{tot}}$ 由高浓度的点决定；它并不限制单个点的相对误差。

- id: panel_picture
  level: medium
  skill: plot
  reread: other-r2/panel
  question:
    vi: Đồ thị cho chi phí quảng cáo và doanh thu của bốn cửa hàng giả định A, B, C, D. Mỗi cụm điểm là 12 tháng của một cửa hàng. Trong mô hình tác động cố định, R² trong nhóm và R² giữa các nhóm gần với cặp nào nhất?
    zh: 图中是 A、B、C、D 四家虚构门店的广告费和营业额，每一簇点是一家门店的 12 个月。在固定效应模型中，组内 R² 和组间 R² 最接近哪一组？
  plot:
    points:
      x: x
      y: y
    letters:
    - x: centres[0] - 1
      y: tops[0]
      text: A
    - x: centres[1] - 1
      y: tops[1]
      text: B
    - x: centres[2] - 1
      y: tops[2]
      text: C
    - x: centres[3] - 1
      y: tops[3]
      text: D
    x_label:
      vi: Chi phí quảng cáo
      zh: 广告费
    y_label:
      vi: Doanh thu
      zh: 营业额
    alt:
      vi: Trong mỗi cụm, các điểm <<"bám sát một đường dốc" if inside else "không có xu hướng">>. Tâm của bốn cụm <<"gần thẳng hàng trên một đường dốc" if across else "xếp thành hình vòm hoặc chữ U">>.
      zh: 每一簇内部的点<<"紧贴一条斜线" if inside else "没有趋势">>。四簇的中心<<"大致位于一条斜线上" if across else "排成拱形或 U 形">>。
  options:
  - when: inside and across
    text:
      vi: Trong nhóm gần 1; giữa các nhóm gần 1.
      zh: 组内接近 1，组间接近 1。
    why:
      vi: Khi đó các điểm trong mỗi cụm bám một đường dốc, và bốn tâm cụm cũng vậy.
      zh: 这时每簇内部的点紧贴一条斜线，四个中心也是如此。
  - when: inside and not across
    text:
      vi: Trong nhóm gần 1; giữa các nhóm gần 0.
      zh: 组内接近 1，组间接近 0。
    why:
      vi: Khi đó các điểm trong mỗi cụm bám một đường dốc, còn bốn tâm cụm không có xu hướng tuyến tính.
      zh: 这时每簇内部的点紧贴一条斜线，四个中心却没有线性趋势。
  - when: across and not inside
    text:
      vi: Trong nhóm gần 0; giữa các nhóm gần 1.
      zh: 组内接近 0，组间接近 1。
    why:
      vi: Khi đó trong mỗi cụm không có xu hướng, còn bốn tâm cụm bám một đường dốc, dù đi lên hay đi xuống.
      zh: 这时每簇内部没有趋势，四个中心却紧贴一条斜线，向上或向下均可。
  - when: not inside and not across
    text:
      vi: Trong nhóm gần 0; giữa các nhóm gần 0.
      zh: 组内接近 0，组间接近 0。
    why:
      vi: Khi đó không có xu hướng tuyến tính, cả trong từng cụm lẫn giữa bốn tâm cụm.
      zh: 这时无论每簇内部还是四个中心之间，都没有线性趋势。
  solution:
    vi: |-
      R² trong nhóm chỉ xét từng cụm so với tâm của nó. Ở đây các điểm trong mỗi cụm <<"bám sát một đường dốc" if inside else "không có xu hướng">>, và R² trong nhóm bằng <<within:.2f>>.

      R² giữa các nhóm chỉ xét bốn tâm cụm. Chúng <<"gần thẳng hàng trên một đường dốc" if across else "không có xu hướng tuyến tính">>, và R² giữa các nhóm bằng <<between:.2f>>. Cả hai đều là bình phương, nên không cho biết chiều đi lên hay đi xuống.
    zh: |-
      组内 R² 只看各簇相对于自身中心的变化。这里每簇内部的点<<"紧贴一条斜线" if inside else "没有趋势">>，组内 R² 为 <<within:.2f>>。

      组间 R² 只看四个中心。它们<<"大致位于一条斜线上" if across else "没有线性趋势">>，组间 R² 为 <<between:.2f>>。两者都是平方，不反映向上还是向下。

- id: skill_over_seasons
  level: hard
  skill: concept
  reread: other-r2/nse
  question:
    vi: Trên cùng một chuỗi lưu lượng tháng của một con sông giả định, mô hình thuỷ văn có NSE bằng <<model:.2f>>, còn cách dự đoán bằng trung bình từng tháng của các năm trước có NSE bằng <<seasonal:.2f>>. Tính điểm kỹ năng của mô hình thuỷ văn, lấy dự đoán theo mùa làm mô hình cơ sở.
    zh: 在某虚构河流的同一段月流量序列上，水文模型的 NSE 为 <<model:.2f>>，而用往年各月均值作预测的 NSE 为 <<seasonal:.2f>>。以这种季节性预测为基准模型，求水文模型的技能得分。
  number:
    answer: skill
    decimals: 2
    mistakes:
    - value: model - seasonal
      why:
        vi: Hiệu hai NSE được tính trên $SS_{\text{tot}}$. Còn phải chia cho phần sai số của mô hình cơ sở mới.
        zh: 两个 NSE 之差是以 $SS_{\text{tot}}$ 为分母的，还要除以新基准模型的误差所占的比例。
    - value: 1 - (1 - seasonal) / (1 - model)
      why:
        vi: 'Tỷ số bị đảo: sai số của mô hình cơ sở phải nằm ở mẫu số.'
        zh: 比值颠倒了：基准模型的误差应在分母上。
    - value: 1 - skill
      why:
        vi: Đây mới chỉ là tỷ số của hai sai số bình phương. Còn phải lấy 1 trừ đi.
        zh: 这只是两个平方误差之比，还要用 1 减去它。
  solution:
    vi: |-
      Mỗi cách dự đoán có $SS_{\text{res}} = (1 - \mathrm{NSE})\,SS_{\text{tot}}$, với cùng một $SS_{\text{tot}}$. Khi lập tỷ số, $SS_{\text{tot}}$ triệt tiêu, và điểm kỹ năng là

      $$
      1 - \frac{1 - <<model:.2f>>}{1 - <<seasonal:.2f>>} = 1 - \frac{<<1 - model:.2f>>}{<<1 - seasonal:.2f>>} \approx <<skill:.2f>>
      $$

      Sai số bình phương của mô hình thuỷ văn <<"nhỏ" if skill > 0 else "lớn">> hơn của dự đoán theo mùa khoảng <<100 * abs(skill):.0f>>%. Riêng giá trị NSE không cho biết điều đó.
    zh: |-
      两种预测都满足 $SS_{\text{res}} = (1 - \mathrm{NSE})\,SS_{\text{tot}}$，且 $SS_{\text{tot}}$ 相同，相除时约去。技能得分为

      $$
      1 - \frac{1 - <<model:.2f>>}{1 - <<seasonal:.2f>>} = 1 - \frac{<<1 - model:.2f>>}{<<1 - seasonal:.2f>>} \approx <<skill:.2f>>
      $$

      与季节性预测相比，水文模型的平方误差<<"减少" if skill > 0 else "增加">>了约 <<100 * abs(skill):.0f>>%。单看它的 NSE 是看不出这一点的。

- id: nse_below_r2
  level: hard
  skill: proof
  reread: other-r2/nse
  question:
    vi: 'Gọi $y_i$ là lưu lượng thực đo, $m_i$ là lưu lượng mô phỏng, và $r$ là hệ số tương quan giữa chúng; không dãy nào là hằng số. Chứng minh rằng $\mathrm{NSE} \le r^2$. Khi nào có dấu bằng? Gợi ý: hồi quy $y$ theo $m$ có R² bằng $r^2$.'
    zh: 设 $y_i$ 为实测流量，$m_i$ 为模拟流量，$r$ 为两者的相关系数，两个序列都不是常数。证明 $\mathrm{NSE} \le r^2$，并说明等号何时成立。提示：$y$ 对 $m$ 回归的 R² 等于 $r^2$。
  written:
    lines: 10
  solution:
    vi: |-
      Đặt $S(a, b) = \sum (y_i - a - b\,m_i)^2$. Dùng thẳng giá trị mô phỏng làm dự đoán ứng với $a = 0$ và $b = 1$. Bình phương tối thiểu chọn cặp $(w_0, w_1)$ làm $S$ nhỏ nhất, nên $S(0, 1) \ge S(w_0, w_1)$. Do đó

      $$
      \begin{aligned}
      \mathrm{NSE} &= 1 - S(0, 1)/SS_{\text{tot}} \\
      &\le 1 - S(w_0, w_1)/SS_{\text{tot}} = r^2
      \end{aligned}
      $$

      Nghiệm bình phương tối thiểu là duy nhất, nên dấu bằng xảy ra khi và chỉ khi $w_0 = 0$ và $w_1 = 1$, tức là không phép hiệu chỉnh tuyến tính nào cải thiện được mô phỏng.
    zh: |-
      记 $S(a, b) = \sum (y_i - a - b\,m_i)^2$。直接把模拟值当作预测，相当于取 $a = 0$、$b = 1$。最小二乘解 $(w_0, w_1)$ 使 $S$ 最小，所以 $S(0, 1) \ge S(w_0, w_1)$。于是

      $$
      \begin{aligned}
      \mathrm{NSE} &= 1 - S(0, 1)/SS_{\text{tot}} \\
      &\le 1 - S(w_0, w_1)/SS_{\text{tot}} = r^2
      \end{aligned}
      $$

      最小二乘解是唯一的，所以当且仅当 $w_0 = 0$ 且 $w_1 = 1$ 时等号成立，也就是任何线性校正都不能再改进模拟值。

- id: shapley_of_three
  level: hard
  skill: data
  reread: other-r2/shares
  question:
    vi: |-
      Lôgarit chi tiêu của 5999 hộ trong Khảo sát mức sống dân cư Việt Nam năm 1997 được hồi quy theo mọi tập con của ba biến: A là <<["học vấn của chủ hộ", "số nhân khẩu", "tuổi của chủ hộ", "biến giả thành thị", "biến giả làm nông", "giới tính của chủ hộ"][i]>>, B là <<["học vấn của chủ hộ", "số nhân khẩu", "tuổi của chủ hộ", "biến giả thành thị", "biến giả làm nông", "giới tính của chủ hộ"][j]>>, C là <<["học vấn của chủ hộ", "số nhân khẩu", "tuổi của chủ hộ", "biến giả thành thị", "biến giả làm nông", "giới tính của chủ hộ"][k]>>. Tính phần Shapley của A.

      | Biến | R² |
      |---|--:|
      | A | <<a:.4f>> |
      | B | <<b:.4f>> |
      | C | <<c:.4f>> |
      | A, B | <<ab:.4f>> |
      | A, C | <<ac:.4f>> |
      | B, C | <<bc:.4f>> |
      | A, B, C | <<abc:.4f>> |
    zh: |-
      在 1997 年越南居民生活水平调查的 5999 户中，将支出的对数对三个变量的各个子集回归：A 为<<["户主的受教育年数", "家庭人口数", "户主的年龄", "是否住在城镇", "是否务农", "户主的性别"][i]>>，B 为<<["户主的受教育年数", "家庭人口数", "户主的年龄", "是否住在城镇", "是否务农", "户主的性别"][j]>>，C 为<<["户主的受教育年数", "家庭人口数", "户主的年龄", "是否住在城镇", "是否务农", "户主的性别"][k]>>。求 A 的 Shapley 份额。

      | 变量 | R² |
      |---|--:|
      | A | <<a:.4f>> |
      | B | <<b:.4f>> |
      | C | <<c:.4f>> |
      | A、B | <<ab:.4f>> |
      | A、C | <<ac:.4f>> |
      | B、C | <<bc:.4f>> |
      | A、B、C | <<abc:.4f>> |
  number:
    answer: share
    decimals: 4
    mistakes:
    - value: a
      why:
        vi: Đây chỉ là mức tăng khi A vào đầu tiên. Cần lấy trung bình qua cả sáu thứ tự.
        zh: 这只是 A 最先进入时的增量，应对全部六种顺序取平均。
    - value: abc - bc
      why:
        vi: Đây chỉ là mức tăng khi A vào cuối cùng. Cần lấy trung bình qua cả sáu thứ tự.
        zh: 这只是 A 最后进入时的增量，应对全部六种顺序取平均。
    - value: (a + (ab - b) + (ac - c) + (abc - bc)) / 4
      why:
        vi: Đây là trung bình của bốn mức tăng khác nhau. A vào đầu tiên trong hai thứ tự và vào cuối cùng trong hai thứ tự, nên hai mức tăng ấy đều được tính hai lần.
        zh: 这是四个不同增量的简单平均。A 最先进入和最后进入各有两种顺序，这两个增量都要算两次。
  solution:
    vi: |-
      Ba biến có sáu thứ tự. Mức tăng R² khi A vào là:

      | Thứ tự | Mức tăng |
      |---|--:|
      | ABC, ACB | $<<a:.4f>>$ |
      | BAC | $<<ab:.4f>> - <<b:.4f>> = <<ab - b:.4f>>$ |
      | CAB | $<<ac:.4f>> - <<c:.4f>> = <<ac - c:.4f>>$ |
      | BCA, CBA | $<<abc:.4f>> - <<bc:.4f>> = <<abc - bc:.4f>>$ |

      Dòng đầu và dòng cuối đều được tính hai lần, nên tổng của sáu mức tăng là <<6 * share:.4f>>. Phần Shapley của A là $<<6 * share:.4f>>/6 \approx <<share:.4f>>$.
    zh: |-
      三个变量有六种顺序。A 进入时 R² 的增量如下：

      | 顺序 | 增量 |
      |---|--:|
      | ABC、ACB | $<<a:.4f>>$ |
      | BAC | $<<ab:.4f>> - <<b:.4f>> = <<ab - b:.4f>>$ |
      | CAB | $<<ac:.4f>> - <<c:.4f>> = <<ac - c:.4f>>$ |
      | BCA、CBA | $<<abc:.4f>> - <<bc:.4f>> = <<abc - bc:.4f>>$ |

      第一行和最后一行各算两次，六个增量之和为 <<6 * share:.4f>>。A 的 Shapley 份额为 $<<6 * share:.4f>>/6 \approx <<share:.4f>>$。
