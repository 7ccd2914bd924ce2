- id: rmse_of_five_days
  level: easy
  skill: calculation
  reread: errors/mse-rmse-mae
  question:
    vi: |
      Một quán trà sữa dự đoán số ly bán được mỗi sáng. Bảng ghi số ly thực tế $y$ và dự đoán $\hat y$ của năm ngày (số liệu giả định).

      | Ngày | 1 | 2 | 3 | 4 | 5 |
      |---|--:|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |

      Tính RMSE, theo đơn vị ly.
    zh: |
      某奶茶店每天预测上午的销量。下表是五天的实际杯数 $y$ 和预测值 $\hat y$（虚构数据）。

      | 第几天 | 1 | 2 | 3 | 4 | 5 |
      |---|--:|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |

      求 RMSE（单位：杯）。
  number:
    answer: rmse
    decimals: 2
    mistakes:
    - value: mse
      why:
        vi: Đây là MSE. Còn phải khai căn để trở về đơn vị của $y$.
        zh: 这是 MSE，还要开方才能回到 $y$ 的单位。
    - value: abs(e).mean()
      why:
        vi: Đây là MAE. RMSE bình phương từng phần dư, lấy trung bình, rồi mới khai căn.
        zh: 这是 MAE。求 RMSE 要先把各残差平方，取平均之后再开方。
    - value: (ss / 4) ** 0.5
      why:
        vi: Bạn đã chia cho $n - 1 = 4$. MSE chia cho số quan sát, tức là 5.
        zh: 除数用成了 $n - 1 = 4$。MSE 的除数是观测数 5。
  solution:
    vi: |
      Các phần dư $e = y - \hat y$ là $<<e>>$. Bình phương, lấy trung bình, rồi khai căn:

      $$
      \begin{aligned}
      \text{MSE} &= \frac{<<" + ".join(map(printed, e**2))>>}{5} \\
      &= <<ss>>/5 = <<mse>> \\
      \text{RMSE} &= \sqrt{<<mse>>} \approx <<rmse:.2f>>
      \end{aligned}
      $$
    zh: |
      残差 $e = y - \hat y$ 依次为 $<<e>>$。先平方，再取平均，最后开方：

      $$
      \begin{aligned}
      \text{MSE} &= \frac{<<" + ".join(map(printed, e**2))>>}{5} \\
      &= <<ss>>/5 = <<mse>> \\
      \text{RMSE} &= \sqrt{<<mse>>} \approx <<rmse:.2f>>
      \end{aligned}
      $$

- id: mape_of_meters
  level: medium
  skill: calculation
  reread: errors/median-mape
  question:
    vi: |
      Bảng ghi lượng điện tiêu thụ trong tháng (kWh) của bốn phòng ký túc xá, gồm giá trị thực tế $y$ và dự đoán $\hat y$ (số liệu giả định).

      | Phòng | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |

      MAPE bằng bao nhiêu phần trăm?
    zh: |
      下表是四间宿舍某月用电量（千瓦时）的实际值 $y$ 和预测值 $\hat y$（虚构数据）。

      | 宿舍 | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $y$ | <<y:|>> |
      | $\hat y$ | <<pred:|>> |

      MAPE 是百分之几？
  number:
    answer: mape
    decimals: 1
    mistakes:
    - value: 100 * np.mean(abs(e) / pred)
      why:
        vi: Bạn đã chia cho giá trị dự đoán. Mẫu số của MAPE là giá trị thực tế.
        zh: 分母用成了预测值。MAPE 的分母是实际值。
    - value: 100 * abs(e).sum() / y.sum()
      why:
        vi: Bạn đã chia tổng cho tổng. MAPE tính tỷ lệ của từng phòng trước, rồi mới lấy trung bình.
        zh: 这是总和除以总和。MAPE 要先算每间宿舍的比例，再取平均。
    - value: mape / 100
      why:
        vi: Đây là tỷ lệ. Nhân với 100 để được số phần trăm.
        zh: 这是比例，乘以 100 才是百分数。
  solution:
    vi: |
      Các phần dư là $<<e>>$. Chia độ lớn của từng phần dư cho giá trị thực tế của phòng ấy:

      | Phòng | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $\lvert e \rvert$ | <<abs(e):|>> |
      | $y$ | <<y:|>> |
      | Tỷ lệ (%) | <<percent:|>> |

      Bốn tỷ lệ có tổng <<percent.sum()>>%, nên MAPE là $<<percent.sum()>>/4 = <<mape:.1f>>$ phần trăm.
    zh: |
      残差依次为 $<<e>>$。把每个残差的绝对值除以相应的实际值：

      | 宿舍 | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $\lvert e \rvert$ | <<abs(e):|>> |
      | $y$ | <<y:|>> |
      | 比例（%） | <<percent:|>> |

      四个比例之和为 <<percent.sum()>>%，而 $<<percent.sum()>>/4 = <<mape:.1f>>$，所以 MAPE 为 <<mape:.1f>>%。

- id: one_record_corrected
  level: hard
  skill: calculation
  reread: errors/outliers
  question:
    vi: 'Một mô hình dự đoán thời gian chạy của <<n>> chuyến xe buýt có RMSE bằng <<before>> phút (số liệu giả định). Sau đó người ta phát hiện một chuyến bị ghi sai giờ đến: phần dư của nó phải là <<right>> phút chứ không phải <<wrong>> phút. Giữ nguyên các dự đoán, RMSE sau khi sửa là bao nhiêu phút?'
    zh: 某模型预测了 <<n>> 趟公交车的运行时间，RMSE 为 <<before>> 分钟（虚构数据）。后来发现有一趟的到站时间记错了，它的残差应为 <<right>> 分钟，而不是 <<wrong>> 分钟。预测值保持不变，更正后的 RMSE 是多少分钟？
  number:
    answer: after
    decimals: 2
    mistakes:
    - value: before - (wrong - right) / n
      why:
        vi: Cách trừ này chỉ đúng với MAE. Với RMSE, phải sửa trong tổng các bình phương.
        zh: 这样直接相减只适用于 MAE。RMSE 要在平方和里更正。
    - value: ((n * before**2 - (wrong - right) ** 2) / n) ** 0.5
      why:
        vi: Tổng giảm đi $<<wrong>>^2 - <<right>>^2$, không phải $(<<wrong>> - <<right>>)^2$.
        zh: 平方和减少的是 $<<wrong>>^2 - <<right>>^2$，不是 $(<<wrong>> - <<right>>)^2$。
    - value: ss / n
      why:
        vi: Đây là MSE sau khi sửa. Còn phải khai căn.
        zh: 这是更正后的 MSE，还要开方。
  solution:
    vi: |
      Tổng các bình phương phần dư ban đầu là $<<n>> \times <<before>>^2 = <<n * before**2>>$. Bỏ bình phương sai và thêm bình phương đúng, ta được $<<n * before**2>> - <<wrong**2>> + <<right**2>> = <<ss>>$. Do đó

      $$
      \text{RMSE} = \sqrt{<<ss>>/<<n>>} \approx <<after:.2f>>
      $$

      Trong <<n>> quan sát, riêng quan sát bị ghi sai đã chiếm <<100 * wrong**2 / (n * before**2):.0f>>% tổng ban đầu.
    zh: |
      原来各残差的平方之和为 $<<n>> \times <<before>>^2 = <<n * before**2>>$。减去错误的一项，加上正确的一项，得 $<<n * before**2>> - <<wrong**2>> + <<right**2>> = <<ss>>$。于是

      $$
      \text{RMSE} = \sqrt{<<ss>>/<<n>>} \approx <<after:.2f>>
      $$

      <<n>> 个观测中，仅这一个就占了原平方和的 <<100 * wrong**2 / (n * before**2):.0f>>%。

- id: best_constant
  level: medium
  skill: concept
  reread: errors/loss
  question:
    vi: Trong bảy ngày, thời gian chờ lấy cơm ở một căng tin là <<waits>> phút (số liệu giả định). Căng tin muốn niêm yết một con số duy nhất làm thời gian chờ dự đoán. Con số nào làm <<metric>> trên bảy ngày này nhỏ nhất?
    zh: 某食堂七天的排队时间（分钟）依次为 $<<waits>>$（虚构数据）。食堂想只公布一个数作为预计等候时间。取哪个数，这七天的 <<metric>> 最小？
  options:
  - when: metric != "MAE"
    text:
      vi: <<mean>> phút
      zh: <<mean>> 分钟
    why:
      vi: Đây là trung bình, hằng số làm MSE và RMSE nhỏ nhất.
      zh: 这是均值，它使 MSE 和 RMSE 最小。
  - when: metric == "MAE"
    text:
      vi: <<median>> phút
      zh: <<median>> 分钟
    why:
      vi: Đây là trung vị, hằng số làm MAE nhỏ nhất.
      zh: 这是中位数，它使 MAE 最小。
  - text:
      vi: <<midrange>> phút
      zh: <<midrange>> 分钟
    why:
      vi: Đây là điểm chính giữa hai giá trị nhỏ nhất và lớn nhất. Nó chỉ làm cực tiểu sai số lớn nhất.
      zh: 这是最小值与最大值的中点，它只能使最大的那个误差最小。
  - text:
      vi: <<middle>> phút
      zh: <<middle>> 分钟
    why:
      vi: Số này đứng giữa dãy khi chưa xếp thứ tự, nên không phải trung vị, và cũng không phải trung bình.
      zh: 这个数只是在未排序时位于中间，既不是中位数，也不是均值。
  solution:
    vi: Xếp tăng dần, dãy là $<<sorted(waits)>>$, nên trung vị là <<median>>. Trung bình là $<<waits.sum()>>/7 = <<mean>>$. MAE nhỏ nhất tại trung vị, còn MSE và RMSE nhỏ nhất tại trung bình. Với <<metric>>, ta chọn <<median if metric == "MAE" else mean>> phút.
    zh: 从小到大排列为 $<<sorted(waits)>>$，中位数是 <<median>>；均值是 $<<waits.sum()>>/7 = <<mean>>$。MAE 在中位数处最小，MSE 和 RMSE 在均值处最小。要使 <<metric>> 最小，应取 <<median if metric == "MAE" else mean>> 分钟。

- id: printed_metrics
  level: medium
  skill: output
  reread: errors/yardstick
  question:
    vi: |
      Phiên Python sau đánh giá một mô hình dự đoán nồng độ bụi mịn (số liệu giả định).

      ```text
      >>> metrics.mean_absolute_error(y, y_pred)
      <<mae:.1f>>
      >>> metrics.mean_squared_error(y, y_pred)
      <<mse:.1f>>
      >>> print(np.mean(y), np.var(y))
      <<mean:.1f>> <<variance:.1f>>
      ```

      RMSE của mô hình bằng bao nhiêu phần trăm RMSE của cách luôn dự đoán bằng trung bình?
    zh: |
      下面的 Python 会话评价了一个预测细颗粒物浓度的模型（虚构数据）。

      ```text
      >>> metrics.mean_absolute_error(y, y_pred)
      <<mae:.1f>>
      >>> metrics.mean_squared_error(y, y_pred)
      <<mse:.1f>>
      >>> print(np.mean(y), np.var(y))
      <<mean:.1f>> <<variance:.1f>>
      ```

      模型的 RMSE 是一律用均值预测时 RMSE 的百分之几？
  number:
    answer: 100 * rmse / sd
    decimals: 1
    mistakes:
    - value: 100 * mse / variance
      why:
        vi: Đây là tỷ số giữa hai MSE. Phải khai căn cả tử số lẫn mẫu số.
        zh: 这是两个 MSE 之比，分子和分母都还要开方。
    - value: 100 * rmse / mean
      why:
        vi: Bạn đã chia cho trung bình của $y$. RMSE của cách dự đoán bằng trung bình là độ lệch chuẩn của $y$.
        zh: 分母用成了 $y$ 的均值。用均值预测时的 RMSE 是 $y$ 的标准差。
    - value: 100 * mae / sd
      why:
        vi: Kết quả đầu tiên là MAE. RMSE là căn bậc hai của kết quả thứ hai.
        zh: 第一个结果是 MAE。RMSE 是第二个结果的平方根。
  solution:
    vi: '`mean_squared_error` cho MSE, nên RMSE của mô hình là $\sqrt{<<mse>>} = <<rmse>>$. `np.var` cho phương sai, nên RMSE khi dự đoán bằng trung bình là độ lệch chuẩn $\sqrt{<<variance>>} = <<sd>>$. Tỷ số là $<<rmse>>/<<sd>>$, tức <<100 * rmse / sd:.1f>>%: mô hình <<"tốt" if rmse < sd else "kém">> hơn cách dự đoán bằng trung bình.'
    zh: '`mean_squared_error` 给出 MSE，所以模型的 RMSE 为 $\sqrt{<<mse>>} = <<rmse>>$。`np.var` 给出方差，用均值预测时的 RMSE 就是标准差 $\sqrt{<<variance>>} = <<sd>>$。两者之比为 $<<rmse>>/<<sd>>$，即 <<100 * rmse / sd:.1f>>%，模型<<"优于" if rmse < sd else "不如">>用均值预测。'

- id: residual_on_plot
  level: easy
  skill: plot
  reread: errors/residuals
  question:
    vi: Đồ thị biểu diễn thời gian của bốn chuyến xe ôm (số liệu giả định) và đường dự đoán của một mô hình. Trong các điểm có phần dư $e <<side>> 0$, điểm nào có phần dư lớn nhất về giá trị tuyệt đối?
    zh: 图中是四次骑行的用时（虚构数据）和某模型的预测直线。在残差 $e <<side>> 0$ 的点中，哪一个的残差绝对值最大？
  plot:
    points: {x: x, y: y}
    lines:
    - x: ends
      y: line
      label:
        vi: Dự đoán
        zh: 预测值
    letters:
    - {x: 'x[0]', y: 'y[0]', text: A}
    - {x: 'x[1]', y: 'y[1]', text: B}
    - {x: 'x[2]', y: 'y[2]', text: C}
    - {x: 'x[3]', y: 'y[3]', text: D}
    x_label:
      vi: Quãng đường (km)
      zh: 距离（公里）
    y_label:
      vi: Thời gian (phút)
      zh: 用时（分钟）
    alt:
      vi: Bốn điểm A, B, C, D có độ cao <<y>>; tại đó đường thẳng có độ cao <<pred>>.
      zh: A、B、C、D 四点的高度依次为 <<y>>，直线在相应位置的高度为 <<pred>>。
  options:
  - when: asked == 0
    text:
      vi: Điểm A
      zh: 点 A
    why:
      vi: Phần dư của A là $<<y[0]>> - <<pred[0]>> = <<e[0]>>$.
      zh: A 的残差为 $<<y[0]>> - <<pred[0]>> = <<e[0]>>$。
  - when: asked == 1
    text:
      vi: Điểm B
      zh: 点 B
    why:
      vi: Phần dư của B là $<<y[1]>> - <<pred[1]>> = <<e[1]>>$.
      zh: B 的残差为 $<<y[1]>> - <<pred[1]>> = <<e[1]>>$。
  - when: asked == 2
    text:
      vi: Điểm C
      zh: 点 C
    why:
      vi: Phần dư của C là $<<y[2]>> - <<pred[2]>> = <<e[2]>>$.
      zh: C 的残差为 $<<y[2]>> - <<pred[2]>> = <<e[2]>>$。
  - when: asked == 3
    text:
      vi: Điểm D
      zh: 点 D
    why:
      vi: Phần dư của D là $<<y[3]>> - <<pred[3]>> = <<e[3]>>$.
      zh: D 的残差为 $<<y[3]>> - <<pred[3]>> = <<e[3]>>$。
  solution:
    vi: Phần dư là thực tế trừ dự đoán, nên điểm có phần dư <<"dương" if sign > 0 else "âm">> nằm phía <<"trên" if sign > 0 else "dưới">> đường thẳng. Trong hai điểm như vậy, <<"ABCD"[asked]>> cách đường thẳng xa hơn theo phương thẳng đứng; phần dư của nó là $<<e[asked]>>$ phút.
    zh: 残差是实际值减预测值，所以残差为<<"正" if sign > 0 else "负">>的点在直线<<"上" if sign > 0 else "下">>方。这样的点有两个，其中 <<"ABCD"[asked]>> 到直线的竖直距离较大，残差为 $<<e[asked]>>$ 分钟。

- id: impossible_report
  level: medium
  skill: fault
  reread: errors/outliers
  question:
    vi: |
      Bốn nhóm sinh viên báo cáo phần dư trung bình $\bar e$, MAE và RMSE của mô hình do nhóm mình xây dựng, mỗi nhóm trên 100 quan sát (số liệu giả định).

      | Nhóm | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $\bar e$ | <<bias:.1f|>> |
      | MAE | <<mae:.1f|>> |
      | RMSE | <<rmse:.1f|>> |

      Không cần xem dữ liệu cũng biết một nhóm đã tính sai. Đó là nhóm nào?
    zh: |
      四个小组各用 100 个观测评价自己的模型，报告了残差的均值 $\bar e$、MAE 和 RMSE（虚构数据）。

      | 小组 | 1 | 2 | 3 | 4 |
      |---|--:|--:|--:|--:|
      | $\bar e$ | <<bias:.1f|>> |
      | MAE | <<mae:.1f|>> |
      | RMSE | <<rmse:.1f|>> |

      不看数据也能断定有一组算错了。是哪一组？
  options:
  - when: bad == 0
    text:
      vi: Nhóm 1
      zh: 第 1 组
    why:
      vi: Nhóm 1 <<"vi phạm" if bad == 0 else "thoả">> điều kiện $\lvert \bar e \rvert \le \text{MAE} \le \text{RMSE}$.
      zh: 第 1 组<<"不满足" if bad == 0 else "满足">> $\lvert \bar e \rvert \le \text{MAE} \le \text{RMSE}$。
  - when: bad == 1
    text:
      vi: Nhóm 2
      zh: 第 2 组
    why:
      vi: Nhóm 2 <<"vi phạm" if bad == 1 else "thoả">> điều kiện $\lvert \bar e \rvert \le \text{MAE} \le \text{RMSE}$.
      zh: 第 2 组<<"不满足" if bad == 1 else "满足">> $\lvert \bar e \rvert \le \text{MAE} \le \text{RMSE}$。
  - when: bad == 2
    text:
      vi: Nhóm 3
      zh: 第 3 组
    why:
      vi: Nhóm 3 <<"vi phạm" if bad == 2 else "thoả">> điều kiện $\lvert \bar e \rvert \le \text{MAE} \le \text{RMSE}$.
      zh: 第 3 组<<"不满足" if bad == 2 else "满足">> $\lvert \bar e \rvert \le \text{MAE} \le \text{RMSE}$。
  - when: bad == 3
    text:
      vi: Nhóm 4
      zh: 第 4 组
    why:
      vi: Nhóm 4 <<"vi phạm" if bad == 3 else "thoả">> điều kiện $\lvert \bar e \rvert \le \text{MAE} \le \text{RMSE}$.
      zh: 第 4 组<<"不满足" if bad == 3 else "满足">> $\lvert \bar e \rvert \le \text{MAE} \le \text{RMSE}$。
  solution:
    vi: Khi lấy trung bình, các phần dư trái dấu triệt tiêu bớt nhau, nên $\lvert \bar e \rvert \le \text{MAE}$. Mặt khác, luôn có $\text{MAE} \le \text{RMSE}$. Nhóm <<bad + 1>> báo cáo $\lvert \bar e \rvert = <<abs(bias[bad]):.1f>>$, MAE bằng <<mae[bad]:.1f>> và RMSE bằng <<rmse[bad]:.1f>>, trái với bất đẳng thức thứ <<"hai" if swapped else "nhất">>. Phần dư trung bình âm, hay RMSE lớn hơn MAE nhiều, đều không phải là lỗi.
    zh: 取平均时正负残差会部分抵消，所以 $\lvert \bar e \rvert \le \text{MAE}$；另外总有 $\text{MAE} \le \text{RMSE}$。第 <<bad + 1>> 组的 $\lvert \bar e \rvert = <<abs(bias[bad]):.1f>>$，MAE 为 <<mae[bad]:.1f>>，RMSE 为 <<rmse[bad]:.1f>>，违反了第<<"二" if swapped else "一">>个不等式。残差的均值为负，或者 RMSE 比 MAE 大很多，都不是错误。

- id: mse_splits_in_two
  level: hard
  skill: proof
  reread: errors/spread
  question:
    vi: |
      Gọi $\bar e$ là trung bình và $\operatorname{Var}(e)$ là phương sai của các phần dư.

      1. Chứng minh rằng $\text{MSE} = \operatorname{Var}(e) + \bar e^2$.
      2. Nếu được cộng cùng một số $c$ vào mọi dự đoán, nên chọn $c$ nào để MSE nhỏ nhất?
    zh: |
      记残差的均值为 $\bar e$，方差为 $\operatorname{Var}(e)$。

      1. 证明 $\text{MSE} = \operatorname{Var}(e) + \bar e^2$。
      2. 如果可以给所有预测值加上同一个数 $c$，$c$ 取何值时 MSE 最小？
  written:
    lines: 10
  solution:
    vi: |
      Viết $e_i = (e_i - \bar e) + \bar e$, bình phương rồi lấy trung bình:

      $$
      \begin{aligned}
      \text{MSE} = {} & \frac{1}{n}\sum (e_i - \bar e)^2 + \bar e^2 \\
      & + \frac{2 \bar e}{n}\sum (e_i - \bar e)
      \end{aligned}
      $$

      Số hạng đầu là $\operatorname{Var}(e)$. Số hạng cuối bằng 0, vì $\sum (e_i - \bar e) = n \bar e - n \bar e = 0$.

      Cộng $c$ vào mọi dự đoán thì mỗi phần dư giảm đi $c$ và phương sai không đổi. MSE mới là $\operatorname{Var}(e) + (\bar e - c)^2$, nhỏ nhất khi $c = \bar e$.
    zh: |
      把残差写成 $e_i = (e_i - \bar e) + \bar e$，平方后取平均：

      $$
      \begin{aligned}
      \text{MSE} = {} & \frac{1}{n}\sum (e_i - \bar e)^2 + \bar e^2 \\
      & + \frac{2 \bar e}{n}\sum (e_i - \bar e)
      \end{aligned}
      $$

      第一项就是 $\operatorname{Var}(e)$；因为 $\sum (e_i - \bar e) = n \bar e - n \bar e = 0$，最后一项为 0。

      预测值都加上 $c$，每个残差就减少 $c$，方差不变。新的 MSE 为 $\operatorname{Var}(e) + (\bar e - c)^2$，当 $c = \bar e$ 时最小。

- id: last_year_as_forecast
  level: medium
  skill: data
  reread: errors/life-expectancy
  question:
    vi: |
      Bảng ghi chỉ số thu nhập thực tế của ngành <<["nông nghiệp", "thương mại", "xây dựng", "công nghiệp", "vận tải"][sector]>> Trung Quốc (năm 1952 là 100), lấy từ bộ `china_income` và đã làm tròn.

      | Năm | <<years:|>> |
      |---|--:|--:|--:|--:|--:|
      | Chỉ số | <<index:|>> |

      Một mô hình dự đoán chỉ số của mỗi năm bằng chỉ số của năm liền trước. Tính MAE của nó trên các năm từ <<years[1]>> đến <<years[4]>>.
    zh: |
      下表是中国<<["农业", "商业", "建筑业", "工业", "运输业"][sector]>>的实际国民收入指数（1952 年为 100），取自 `china_income` 数据，已取整。

      | 年份 | <<years:|>> |
      |---|--:|--:|--:|--:|--:|
      | 指数 | <<index:|>> |

      某模型用上一年的指数作为当年的预测值。求它在 <<years[1]>> 年至 <<years[4]>> 年的 MAE。
  number:
    answer: abs(e).mean()
    decimals: 2
    mistakes:
    - value: abs(e).sum() / 5
      why:
        vi: Bảng có năm cột nhưng chỉ có bốn dự đoán, nên phải chia cho 4.
        zh: 表中有五年，预测却只有四个，除数应当是 4。
    - value: e.mean()
      why:
        vi: Đây là trung bình phần dư. Phải bỏ dấu trước khi cộng.
        zh: 这是残差的均值，相加之前要先取绝对值。
    - value: np.mean(e**2) ** 0.5
      why:
        vi: Đây là RMSE. MAE lấy giá trị tuyệt đối, không bình phương.
        zh: 这是 RMSE。MAE 取绝对值，不取平方。
  solution:
    vi: |
      Phần dư của mỗi năm là chỉ số năm ấy trừ chỉ số năm trước; chẳng hạn năm <<years[1]>> có $<<index[1]>> - <<index[0]>> = <<e[0]>>$. Bốn phần dư là $<<e>>$, nên

      $$
      \begin{aligned}
      \text{MAE} &= \frac{<<" + ".join(map(printed, abs(e)))>>}{4} \\
      &= <<abs(e).mean():.2f>>
      \end{aligned}
      $$
    zh: |
      每年的残差是当年指数减去上年指数，例如 <<years[1]>> 年为 $<<index[1]>> - <<index[0]>> = <<e[0]>>$。四个残差依次为 $<<e>>$，所以

      $$
      \begin{aligned}
      \text{MAE} &= \frac{<<" + ".join(map(printed, abs(e)))>>}{4} \\
      &= <<abs(e).mean():.2f>>
      \end{aligned}
      $$

- id: life_expectancy_shifted
  level: hard
  skill: data
  computer: true
  reread: errors/life-expectancy
  question:
    vi: |
      Dùng số liệu Gapminder, ta dự đoán tuổi thọ năm <<last>> của mỗi quốc gia và vùng lãnh thổ bằng tuổi thọ năm <<first>> của nơi ấy.

      ```python
      import r2book
      world = r2book.datasets.gapminder()
      life, year = world["lifeExp"], world["year"]
      y = life[year == <<last>>]
      y_pred = life[year == <<first>>]
      ```

      Các dự đoán này thấp một cách hệ thống. Hãy cộng cùng một số vào mọi dự đoán sao cho phần dư trung bình bằng 0. Khi đó RMSE là bao nhiêu tuổi?
    zh: |
      利用 Gapminder 数据，以各国家和地区 <<first>> 年的预期寿命作为其 <<last>> 年的预测值。

      ```python
      import r2book
      world = r2book.datasets.gapminder()
      life, year = world["lifeExp"], world["year"]
      y = life[year == <<last>>]
      y_pred = life[year == <<first>>]
      ```

      这些预测整体偏低。给所有预测值加上同一个数，使残差的均值为 0。此时 RMSE 是多少岁？
  number:
    answer: e.std()
    decimals: 2
    tolerance: 0.02
    mistakes:
    - value: rmse
      why:
        vi: Đây là RMSE trước khi điều chỉnh. Hãy cộng phần dư trung bình vào các dự đoán.
        zh: 这是调整之前的 RMSE，还要把残差的均值加到预测值上。
    - value: np.mean((e + e.mean()) ** 2) ** 0.5
      why:
        vi: Bạn đã điều chỉnh ngược chiều. Phần dư dương nghĩa là dự đoán quá thấp, nên phải cộng thêm.
        zh: 调整的方向反了。残差为正表示预测偏低，应当加而不是减。
    - value: e.var()
      why:
        vi: Đây là MSE sau khi điều chỉnh. Còn phải khai căn.
        zh: 这是调整之后的 MSE，还要开方。
  solution:
    vi: |
      Số cần cộng là phần dư trung bình, <<e.mean():.2f>> tuổi.

      ```python
      shift = (y - y_pred).mean()
      print(r2book.rmse(y, y_pred + shift))
      ```

      RMSE giảm từ <<rmse:.2f>> xuống <<e.std():.2f>> tuổi, đúng bằng độ lệch chuẩn của các phần dư. Sai số còn lại là do tuổi thọ ở các nơi thay đổi không đều nhau.
    zh: |
      要加的数就是残差的均值 <<e.mean():.2f>> 岁。

      ```python
      shift = (y - y_pred).mean()
      print(r2book.rmse(y, y_pred + shift))
      ```

      RMSE 从 <<rmse:.2f>> 岁降到 <<e.std():.2f>> 岁，恰好等于残差的标准差。剩下的误差来自各地预期寿命的变化幅度不同。
