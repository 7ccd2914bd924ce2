- id: mean_of_folds
  level: easy
  skill: calculation
  reread: cross-validation/k-fold
  question:
    vi: |-
      Một mô hình dự đoán tiền điện của các phòng ký túc xá được xác thực chéo 3 phần. Bảng sau (số liệu giả định) ghi hai tổng bình phương trên từng phần được giữ lại. Tính trung bình R² của các phần.

      | Phần | 1 | 2 | 3 |
      |---|--:|--:|--:|
      | $SS_{\text{res}}$ | <<ss_res:|>> |
      | $SS_{\text{tot}}$ | <<ss_tot:|>> |
    zh: |-
      对一个预测宿舍电费的模型做 3 折交叉验证。下表（虚构数据）是每个留出折上的两个平方和。求各折 R² 的平均。

      | 折 | 1 | 2 | 3 |
      |---|--:|--:|--:|
      | $SS_{\text{res}}$ | <<ss_res:|>> |
      | $SS_{\text{tot}}$ | <<ss_tot:|>> |
  number:
    answer: mean
    decimals: 2
    mistakes:
    - value: 1 - mean
      why:
        vi: Đây là trung bình của các tỷ số $SS_{\text{res}}/SS_{\text{tot}}$. Còn phải lấy 1 trừ đi.
        zh: 这是各折 $SS_{\text{res}}/SS_{\text{tot}}$ 的平均，还要用 1 减去它。
    - value: 1 - ss_res.sum() / ss_tot.sum()
      why:
        vi: Kết quả này cộng các tổng bình phương trước rồi mới chia. Cần tính R² của từng phần trước.
        zh: 这是先把平方和相加再相除的结果。应先算出每一折的 R²。
    - value: scores.max()
      why:
        vi: Đây là R² của phần tốt nhất. Chỉ báo cáo phần ấy thì kết quả quá lạc quan.
        zh: 这是最好的一折的 R²，只报告它会过于乐观。
  solution:
    vi: |-
      Tính R² của từng phần:

      $$
      \begin{aligned}
      R^2_1 &= 1 - <<ss_res[0]>>/<<ss_tot[0]>> = <<scores[0]:.2f>> \\
      R^2_2 &= 1 - <<ss_res[1]>>/<<ss_tot[1]>> = <<scores[1]:.2f>> \\
      R^2_3 &= 1 - <<ss_res[2]>>/<<ss_tot[2]>> = <<scores[2]:.2f>>
      \end{aligned}
      $$

      Trung bình là $<<scores.sum():.2f>>/3 \approx <<mean:.2f>>$. Báo cáo nên nêu thêm rằng R² của các phần trải từ <<scores.min():.2f>> đến <<scores.max():.2f>>.
    zh: |-
      先算每一折的 R²：

      $$
      \begin{aligned}
      R^2_1 &= 1 - <<ss_res[0]>>/<<ss_tot[0]>> = <<scores[0]:.2f>> \\
      R^2_2 &= 1 - <<ss_res[1]>>/<<ss_tot[1]>> = <<scores[1]:.2f>> \\
      R^2_3 &= 1 - <<ss_res[2]>>/<<ss_tot[2]>> = <<scores[2]:.2f>>
      \end{aligned}
      $$

      平均为 $<<scores.sum():.2f>>/3 \approx <<mean:.2f>>$。报告中还应说明，各折的 R² 从 <<scores.min():.2f>> 到 <<scores.max():.2f>> 不等。

- id: rmse_from_scores
  level: easy
  skill: output
  reread: cross-validation/sign
  question:
    vi: |-
      Một mô hình dự đoán thời gian giao đồ ăn (phút) được xác thực chéo trên 5 phần có cỡ bằng nhau. Số liệu là giả định.

      ```python
      print(cross_val_score(
          model, X, y, cv=5,
          scoring="neg_mean_squared_error",
      ).round())
      ```

      ```text
      <<output>>
      ```

      Tính RMSE của toàn bộ các dự đoán chéo, theo phút.
    zh: |-
      对一个预测外卖送达时间（分钟）的模型做交叉验证，5 折的大小相同。数据是虚构的。

      ```python
      print(cross_val_score(
          model, X, y, cv=5,
          scoring="neg_mean_squared_error",
      ).round())
      ```

      ```text
      <<output>>
      ```

      求全部折外预测的 RMSE（分钟）。
  number:
    answer: rmse
    decimals: 2
    mistakes:
    - value: mse.mean()
      why:
        vi: Đây là MSE, có đơn vị phút bình phương. Còn phải khai căn.
        zh: 这是 MSE，单位是分钟的平方，还要开平方。
    - value: np.sqrt(mse).mean()
      why:
        vi: Đây là trung bình của năm RMSE. Cần lấy trung bình các MSE trước, rồi mới khai căn.
        zh: 这是五个 RMSE 的平均。应先求 MSE 的平均，再开平方。
    - value: -rmse
      why:
        vi: RMSE không âm. Dấu trừ chỉ là quy ước của scikit-learn.
        zh: RMSE 不会是负数，负号只是 scikit-learn 的约定。
  solution:
    vi: |-
      Mỗi số in ra là số đối của một MSE. Đổi dấu, ta được <<mse>>, có tổng <<mse.sum()>>. Các phần có cỡ bằng nhau, nên MSE chung là trung bình của năm số này:

      $$
      \begin{aligned}
      \mathrm{MSE} &= <<mse.sum()>>/5 = <<mse.mean():g>> \\
      \mathrm{RMSE} &= \sqrt{<<mse.mean():g>>} \approx <<rmse:.2f>>
      \end{aligned}
      $$
    zh: |-
      输出的每个数都是 MSE 的相反数。去掉负号得 $<<mse>>$，总和为 <<mse.sum()>>。各折大小相同，所以总的 MSE 就是这五个数的平均：

      $$
      \begin{aligned}
      \mathrm{MSE} &= <<mse.sum()>>/5 = <<mse.mean():g>> \\
      \mathrm{RMSE} &= \sqrt{<<mse.mean():g>>} \approx <<rmse:.2f>>
      \end{aligned}
      $$

- id: degree_from_curves
  level: easy
  skill: plot
  reread: cross-validation/tuning
  question:
    vi: Năng suất lúa được hồi quy theo lượng phân bón bằng các đa thức bậc 1 đến 8 (số liệu giả định). Đồ thị cho giá trị trung bình của `neg_mean_squared_error` khi xác thực chéo, trên các phần huấn luyện và trên phần được giữ lại. Nên chọn bậc nào?
    zh: 用 1 至 8 次多项式拟合水稻产量与施肥量的关系（虚构数据）。图中是交叉验证时 `neg_mean_squared_error` 的平均值，分别在训练折和留出折上计算。应当选几次多项式？
  plot:
    points:
      x: degrees
      y: held_out
    lines:
    - x: degrees
      y: held_out
      label:
        vi: Phần được giữ lại
        zh: 留出折
    - x: degrees
      y: training
      label:
        vi: Các phần huấn luyện
        zh: 训练折
    x_label:
      vi: Bậc của đa thức
      zh: 多项式的次数
    y_label:
      vi: Số đối của MSE
      zh: MSE 的相反数
    alt:
      vi: Từ bậc 1 đến bậc 8, giá trị trên phần được giữ lại là <<held_out:.0f>>; trên các phần huấn luyện là <<training:.0f>>.
      zh: 从 1 次到 8 次，留出折上的值依次为 <<held_out:.0f>>；训练折上依次为 <<training:.0f>>。
  number:
    answer: best
    decimals: 0
    mistakes:
    - value: '8'
      why:
        vi: Bậc 8 tốt nhất trên các phần huấn luyện, nhưng sai số huấn luyện không tăng khi thêm bậc. Cần xem đường của phần được giữ lại.
        zh: 8 次在训练折上最好，但提高次数本来就不会增大训练误差。应当看留出折的曲线。
    - value: '1'
      why:
        vi: Điểm thấp nhất ứng với MSE lớn nhất, vì trục đứng là số đối của MSE.
        zh: 纵轴是 MSE 的相反数，最低点对应的 MSE 最大。
  solution:
    vi: 'Ta chọn theo phần được giữ lại. Trục đứng là số đối của MSE, nên điểm cao nhất là tốt nhất: bậc <<best>>, với MSE khoảng <<-held_out.max():.0f>>. Sau bậc ấy, sai số huấn luyện vẫn giảm còn sai số trên phần giữ lại tăng, tức là mô hình quá khớp.'
    zh: 应按留出折来选。纵轴是 MSE 的相反数，所以最高点最好：<<best>> 次，MSE 约为 <<-held_out.max():.0f>>。次数再高，训练误差继续下降，留出折的误差却上升，这就是过拟合。

- id: split_like_the_use
  level: medium
  skill: concept
  reread: cross-validation/groups
  question:
    vi: Một chuỗi cửa hàng trà sữa giả định có doanh thu của các cửa hàng số 1 đến <<shops>>, trong các tuần 1 đến <<weeks>>; một số ít bản ghi rải rác bị mất. Mô hình sẽ được dùng cho những trường hợp như ước lượng doanh thu của cửa hàng số <<shop>> trong tuần <<week>>, một con số không có trong bảng. Mỗi lượt xác thực chéo nên giữ lại gì để giống với cách sử dụng ấy nhất?
    zh: 某虚构的奶茶连锁店有 1 至 <<shops>> 号门店在第 1 至 <<weeks>> 周的营业额，其中零星丢失了少数记录。模型将用于这样的任务：估计 <<shop>> 号门店第 <<week>> 周的营业额，表中没有这个数。交叉验证的每一轮留出什么，才最接近这种用法？
  options:
  - when: not new and not future
    text:
      vi: Các bản ghi rút ngẫu nhiên từ cả bảng.
      zh: 从全表随机抽出的若干记录。
    why:
      vi: Cách này ứng với việc điền bản ghi bị mất của cửa hàng đã có, trong giai đoạn đã có.
      zh: 这适用于为已有门店补上已有时段内丢失的记录。
  - when: new and not future
    text:
      vi: Toàn bộ các tuần của vài cửa hàng.
      zh: 几家门店的全部周次。
    why:
      vi: Cách này ứng với cửa hàng chưa có số liệu, trong giai đoạn mà các cửa hàng khác đã có số liệu.
      zh: 这适用于为没有数据的门店作估计，且同一时段已有其他门店的数据。
  - when: future and not new
    text:
      vi: Các tuần cuối của toàn bộ cửa hàng.
      zh: 全部门店的最后几周。
    why:
      vi: Cách này ứng với việc dự báo tương lai cho những cửa hàng đã có số liệu.
      zh: 这适用于为已有数据的门店预测未来。
  - when: new and future
    text:
      vi: Các tuần cuối của vài cửa hàng; chỉ khớp trên những tuần trước của các cửa hàng khác.
      zh: 几家门店的最后几周，且只用其他门店此前各周拟合。
    why:
      vi: Cách này ứng với việc dự báo tương lai cho cửa hàng chưa có số liệu.
      zh: 这适用于为没有数据的门店预测未来。
  solution:
    vi: |-
      Ta xét hai điều.

      1. Cửa hàng số <<shop>> <<"chưa có trong bảng, nên cửa hàng được đánh giá phải vắng mặt trong tập huấn luyện" if new else "đã có trong bảng, nên tập huấn luyện có thể chứa các tuần khác của chính cửa hàng ấy">>.
      2. Tuần <<week>> <<"nằm sau giai đoạn đã có, nên chỉ được huấn luyện trên những tuần đứng trước" if future else "nằm trong giai đoạn đã có, nên không cần chia theo thời gian">>.

      Vậy cần chia <<[["ngẫu nhiên", "theo thời gian"], ["theo nhóm", "theo cả nhóm lẫn thời gian"]][new][future]>>.
    zh: |-
      分两步考虑。

      1. <<shop>> 号门店<<"不在表中，所以被评价的门店不能出现在训练集里" if new else "已在表中，所以训练集可以含有同一门店的其他周次">>。
      2. 第 <<week>> 周<<"在已有时段之后，所以只能用此前各周训练" if future else "在已有时段之内，所以不必按时间划分">>。

      因此应当<<[["随机", "按时间"], ["按组", "同时按组和按时间"]][new][future]>>划分。

- id: pooled_by_hand
  level: medium
  skill: calculation
  reread: cross-validation/pooled
  question:
    vi: |-
      Bảng sau ghi số bát phở bán được trong một giờ ở sáu lần đếm, cùng các dự đoán chéo (số liệu giả định). Ba quan sát đầu thuộc phần 1, ba quan sát sau thuộc phần 2. Tính R² gộp.

      | $i$ | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|--:|--:|--:|--:|--:|--:|
      | $y_i$ | <<y:|>> |
      | $\tilde y_i$ | <<predicted:|>> |
    zh: |-
      下表是一家面馆六次记录的每小时销量（碗）及其折外预测（虚构数据）。前三个观测属于第 1 折，后三个属于第 2 折。求合并 R²。

      | $i$ | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|--:|--:|--:|--:|--:|--:|
      | $y_i$ | <<y:|>> |
      | $\tilde y_i$ | <<predicted:|>> |
  number:
    answer: pooled
    decimals: 2
    mistakes:
    - value: 1 - (fold_res / fold_tot).mean()
      why:
        vi: Đây là trung bình R² của hai phần. R² gộp được tính một lần trên cả sáu quan sát.
        zh: 这是两折 R² 的平均。合并 R² 要在全部六个观测上一次算出。
    - value: 1 - ss_res / fold_tot.sum()
      why:
        vi: Mẫu số này dùng trung bình riêng của từng phần. R² gộp dùng trung bình của cả mẫu.
        zh: 这个分母用了各折自己的均值，而合并 R² 用的是全样本的均值。
    - value: ss_res / ss_tot
      why:
        vi: Đây mới chỉ là tỷ số của hai tổng bình phương. Còn phải lấy 1 trừ đi.
        zh: 这只是两个平方和之比，还要用 1 减去它。
  solution:
    vi: |-
      Trung bình của cả mẫu là $\bar y = <<y.sum()>>/6 = <<mean>>$.

      | $i$ | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|--:|--:|--:|--:|--:|--:|
      | $(y_i - \tilde y_i)^2$ | <<errors**2:|>> |
      | $(y_i - \bar y)^2$ | <<(y - mean)**2:|>> |

      Cộng từng dòng, ta được tử số và mẫu số:

      $$
      R^2_{\text{pooled}} = 1 - \frac{<<ss_res>>}{<<ss_tot>>} \approx <<pooled:.2f>>
      $$

      Trung bình R² của hai phần chỉ là <<1 - (fold_res / fold_tot).mean():.2f>>, vì nó không tính đến việc mô hình dự đoán được chênh lệch giữa hai phần.
    zh: |-
      全样本的均值为 $\bar y = <<y.sum()>>/6 = <<mean>>$。

      | $i$ | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|--:|--:|--:|--:|--:|--:|
      | $(y_i - \tilde y_i)^2$ | <<errors**2:|>> |
      | $(y_i - \bar y)^2$ | <<(y - mean)**2:|>> |

      两行分别相加，得到分子和分母：

      $$
      R^2_{\text{pooled}} = 1 - \frac{<<ss_res>>}{<<ss_tot>>} \approx <<pooled:.2f>>
      $$

      两折 R² 的平均只有 <<1 - (fold_res / fold_tot).mean():.2f>>，因为它没有计入模型对两折之间差异的预测。

- id: naive_forecast
  level: medium
  skill: data
  reread: cross-validation/time
  question:
    vi: |-
      Bảng sau là chỉ số thu nhập thực tế ngành <<["nông nghiệp", "thương nghiệp", "xây dựng", "công nghiệp", "vận tải"][sector]>> của Trung Quốc (năm 1952 bằng 100), đã làm tròn, lấy từ `r2book.datasets.china_income()`.

      | <<years:|>> |
      |--:|--:|--:|--:|--:|--:|
      | <<income:|>> |

      Ta chia theo thời gian thành hai lượt. Lượt 1 huấn luyện trên hai năm đầu và đánh giá trên hai năm giữa. Lượt 2 huấn luyện trên bốn năm đầu và đánh giá trên hai năm cuối. Dự báo ngây thơ lặp lại giá trị cuối cùng của tập huấn luyện. Tính RMSE của nó trên tất cả các năm được đánh giá.
    zh: |-
      下表是中国<<["农业", "商业", "建筑业", "工业", "运输业"][sector]>>的实际国民收入指数（1952 年为 100，已取整），取自 `r2book.datasets.china_income()`。

      | <<years:|>> |
      |--:|--:|--:|--:|--:|--:|
      | <<income:|>> |

      按时间划分为两轮：第 1 轮用前两年训练，在中间两年上评价；第 2 轮用前四年训练，在最后两年上评价。朴素预测沿用训练集的最后一个值。求它在所有被评价年份上的 RMSE。
  number:
    answer: rmse
    decimals: 1
    mistakes:
    - value: np.sqrt(np.mean(np.diff(income)[1:] ** 2))
      why:
        vi: Kết quả này dự báo mỗi năm bằng năm liền trước. Ở năm thứ hai của mỗi đoạn, năm liền trước chưa có trong tập huấn luyện.
        zh: 这是每年都用上一年来预测的结果。但对每段的第二年来说，上一年并不在训练集中。
    - value: np.sqrt(squares / 6)
      why:
        vi: Chỉ có bốn năm được đánh giá, nên phải chia cho 4, không phải 6.
        zh: 被评价的只有四年，应除以 4，而不是 6。
    - value: np.abs(errors).mean()
      why:
        vi: Đây là MAE. RMSE bình phương các sai số trước khi lấy trung bình.
        zh: 这是 MAE。求 RMSE 要先把误差平方，再取平均。
  solution:
    vi: |-
      Lượt 1 dùng giá trị năm <<years[1]>> cho cả hai năm giữa; lượt 2 dùng giá trị năm <<years[3]>> cho cả hai năm cuối.

      | Năm | <<years[2:]:|>> |
      |---|--:|--:|--:|--:|
      | Dự báo | <<forecast:|>> |
      | Sai số | <<errors:|>> |
      | Bình phương | <<errors**2:|>> |

      $$
      \mathrm{RMSE} = \sqrt{<<squares>>/4} \approx <<rmse:.1f>>
      $$

      Một mô hình dự báo chỉ có ích nếu RMSE của nó nhỏ hơn mức này, trên cùng bốn năm.
    zh: |-
      第 1 轮用 <<years[1]>> 年的值预测中间两年，第 2 轮用 <<years[3]>> 年的值预测最后两年。

      | 年份 | <<years[2:]:|>> |
      |---|--:|--:|--:|--:|
      | 预测值 | <<forecast:|>> |
      | 误差 | <<errors:|>> |
      | 平方 | <<errors**2:|>> |

      $$
      \mathrm{RMSE} = \sqrt{<<squares>>/4} \approx <<rmse:.1f>>
      $$

      在同样的四年上，预测模型的 RMSE 低于这个数才算有用。

- id: leaks_in_a_report
  level: medium
  skill: fault
  reread: cross-validation/leakage
  question:
    vi: |-
      Đoạn sau trích từ một báo cáo giả định. Hãy chỉ ra ba chỗ gây rò rỉ dữ liệu và nêu cách sửa từng chỗ.

      “Mục tiêu là dự đoán điểm cuối kỳ ngay từ tuần thứ tư, cho sinh viên khoá sau. Mẫu gồm 200 sinh viên, mỗi người một quan sát. (1) Chúng tôi lấy lôgarit số phút học trực tuyến trong bốn tuần đầu. (2) Chúng tôi thêm đặc trưng số buổi vắng trong cả học kỳ. (3) Trên cả 200 người, chúng tôi giữ lại 15 trong 300 đặc trưng có tương quan mạnh nhất với điểm. (4) Sau đó chúng tôi xác thực chéo 5 phần cho 80 mô hình, và báo cáo R² cao nhất, 0.81, là kết quả sẽ đạt được ở khoá sau.”
    zh: |-
      下面是一份虚构报告的节选。指出三处数据泄露，并分别说明怎样改正。

      “目标是在第四周就预测下一届学生的期末成绩。样本有 200 名学生，每人一个观测。（1）对前四周的在线学习时长取对数。（2）加入全学期缺课次数这一特征。（3）在全部 200 人上，从 300 个特征中留下与成绩最相关的 15 个。（4）随后对 80 个模型做 5 折交叉验证，把最高的 R²（0.81）作为在下一届学生上的预期结果。”
  written:
    lines: 9
  solution:
    vi: |-
      Bước (1) không gây rò rỉ, vì đó là phép biến đổi cố định trên từng quan sát.

      - Bước (2) dùng thông tin chưa có ở tuần thứ tư. Không cách chia nào phát hiện được lỗi này; chỉ được đếm số buổi vắng trong bốn tuần đầu.
      - Bước (3) chọn đặc trưng bằng cả điểm của những người sẽ được giữ lại. Cần đặt bước chọn vào pipeline, để nó được làm lại trên tập huấn luyện của từng lượt.
      - Bước (4) báo cáo chính giá trị đã dùng để chọn mô hình, nên quá lạc quan. Cần một tập kiểm tra tách riêng từ đầu và chỉ dùng một lần, hoặc xác thực chéo lồng nhau.
    zh: |-
      第（1）步是对单个观测的固定变换，不会造成泄露。

      - 第（2）步用了第四周还不知道的信息。任何划分方式都发现不了这个问题，只能改用前四周的缺课次数。
      - 第（3）步选特征时用到了将被留出的学生的成绩。应把它放进流水线，每轮只在训练集上重新选择。
      - 第（4）步报告的正是用来选模型的指标值，偏于乐观。应一开始就分出测试集且只用一次，或者采用嵌套交叉验证。

- id: nested_fits
  level: hard
  skill: concept
  reread: cross-validation/tuning
  question:
    vi: Một sinh viên chọn `alpha` của hồi quy ridge trong <<candidates>> giá trị bằng `GridSearchCV` với <<inner>> phần; chọn xong, hàm khớp lại mô hình tốt nhất trên toàn bộ dữ liệu mà nó nhận được. Để đánh giá quy trình ấy, sinh viên này đặt nó vào `cross_val_score` với <<outer>> phần. Hồi quy ridge được khớp tất cả bao nhiêu lần?
    zh: 某学生用 <<inner>> 折的 `GridSearchCV` 从 <<candidates>> 个值中选择岭回归的 `alpha`；选定后，该函数会在它收到的全部数据上重新拟合最优模型。为了评价这套方法，该学生又把它放进 <<outer>> 折的 `cross_val_score`。岭回归一共要拟合多少次？
  number:
    answer: fits
    decimals: 0
    mistakes:
    - value: outer * candidates * inner
      why:
        vi: Còn thiếu lần khớp lại mô hình đã chọn ở mỗi lượt ngoài.
        zh: 漏掉了外层每一轮对选定模型的重新拟合。
    - value: outer * candidates * inner + 1
      why:
        vi: Mỗi lượt ngoài đều khớp lại mô hình mà nó chọn, không phải chỉ một lần ở cuối.
        zh: 外层每一轮都要重新拟合本轮选出的模型，而不是只在最后拟合一次。
    - value: candidates * inner + outer
      why:
        vi: Cách này chỉ chọn `alpha` một lần, trên cả những quan sát sẽ dùng để đánh giá. Việc chọn phải được làm lại ở mỗi lượt ngoài.
        zh: 这样只选了一次 `alpha`，而且用到了将用于评价的观测。外层每一轮都必须重新选择。
  solution:
    vi: 'Trong một lượt ngoài, vòng trong thử <<candidates>> giá trị, mỗi giá trị <<inner>> lần, rồi khớp lại một lần: $<<candidates>> \times <<inner>> + 1 = <<search>>$ lần. Phần giữ lại của vòng ngoài không được tham gia việc chọn, nên cả công việc ấy lặp lại ở mỗi lượt ngoài: $<<outer>> \times <<search>> = <<fits>>$ lần.'
    zh: 在外层的一轮中，内层尝试 <<candidates>> 个值，每个值拟合 <<inner>> 次，最后重新拟合一次，共 $<<candidates>> \times <<inner>> + 1 = <<search>>$ 次。外层的留出折不能参与选择，所以每一轮都要从头做一遍，共 $<<outer>> \times <<search>> = <<fits>>$ 次。

- id: leave_one_out_of_the_mean
  level: hard
  skill: proof
  reread: cross-validation/pooled
  question:
    vi: |-
      Cho $n \ge 2$ giá trị $y_i$ không đồng thời bằng nhau. Trong xác thực chéo bỏ một, mỗi giá trị được dự đoán bằng trung bình của $n - 1$ giá trị còn lại. Chứng minh rằng, với mọi dữ liệu như vậy,

      $$
      R^2_{\text{pooled}} = 1 - \left(\frac{n}{n - 1}\right)^2
      $$
    zh: |-
      设 $n \ge 2$ 个值 $y_i$ 不全相等。使用留一法，每个值都用其余 $n - 1$ 个值的均值来预测。证明：无论数据如何，都有

      $$
      R^2_{\text{pooled}} = 1 - \left(\frac{n}{n - 1}\right)^2
      $$
  written:
    lines: 10
  solution:
    vi: |-
      Tổng của cả $n$ giá trị là $n \bar y$, nên dự đoán chéo và sai số của nó là

      $$
      \begin{aligned}
      \tilde y_i &= \frac{n \bar y - y_i}{n - 1} \\
      y_i - \tilde y_i &= \frac{(n - 1) y_i - n \bar y + y_i}{n - 1} \\
      &= \frac{n}{n - 1} (y_i - \bar y)
      \end{aligned}
      $$

      Bình phương rồi cộng theo $i$:

      $$
      \sum_i (y_i - \tilde y_i)^2 = \left(\frac{n}{n - 1}\right)^2 SS_{\text{tot}}
      $$

      Vì $SS_{\text{tot}} > 0$, chia cho nó rồi lấy 1 trừ đi, ta được điều phải chứng minh. Giá trị này luôn âm và tiến về 0 khi $n$ tăng; với $n = 5$, nó bằng $-0.5625$.
    zh: |-
      全部 $n$ 个值之和是 $n \bar y$，所以折外预测及其误差为

      $$
      \begin{aligned}
      \tilde y_i &= \frac{n \bar y - y_i}{n - 1} \\
      y_i - \tilde y_i &= \frac{(n - 1) y_i - n \bar y + y_i}{n - 1} \\
      &= \frac{n}{n - 1} (y_i - \bar y)
      \end{aligned}
      $$

      平方后对 $i$ 求和：

      $$
      \sum_i (y_i - \tilde y_i)^2 = \left(\frac{n}{n - 1}\right)^2 SS_{\text{tot}}
      $$

      由于 $SS_{\text{tot}} > 0$，两边除以它，再用 1 去减，即得结论。这个值总是负的，并随 $n$ 增大而趋于 0；$n = 5$ 时等于 $-0.5625$。

- id: unseen_firms
  level: hard
  skill: data
  computer: true
  reread: cross-validation/groups
  question:
    vi: |-
      Bộ số liệu Grunfeld ghi vốn đầu tư hằng năm của 11 doanh nghiệp Mỹ. Ta hồi quy tuyến tính `invest` theo `value` và `capital`, trong các năm <<first>> đến <<last>>, để dùng cho một **doanh nghiệp chưa có trong mẫu**. Hãy xác thực chéo 11 phần theo cách chia phù hợp, và tính R² gộp.

      ```python
      import numpy as np
      import r2book

      d = r2book.datasets.grunfeld()
      year = d["year"]
      keep = (year >= <<first>>) & (year <= <<last>>)
      X = np.c_[d["value"], d["capital"]][keep]
      y, firm = d["invest"][keep], d["firm"][keep]
      ```
    zh: |-
      Grunfeld 数据记录了 11 家美国企业每年的投资额。取 <<first>> 至 <<last>> 年的数据，将 `invest` 对 `value` 和 `capital` 做线性回归，模型将用于**样本之外的企业**。选择合适的划分方式做 11 折交叉验证，求合并 R²。

      ```python
      import numpy as np
      import r2book

      d = r2book.datasets.grunfeld()
      year = d["year"]
      keep = (year >= <<first>>) & (year <= <<last>>)
      X = np.c_[d["value"], d["capital"]][keep]
      y, firm = d["invest"][keep], d["firm"][keep]
      ```
  number:
    answer: pooled
    decimals: 3
    mistakes:
    - value: training
      why:
        vi: 'Đây là R² huấn luyện: mô hình được đánh giá trên chính dữ liệu đã dùng để khớp.'
        zh: 这是训练 R²：评价用的正是拟合时的数据。
    - value: by_row
      why:
        vi: Đây là kết quả khi bỏ từng quan sát. Các năm khác của cùng doanh nghiệp vẫn nằm trong tập huấn luyện.
        zh: 这是每次留出一个观测的结果，同一企业的其他年份仍在训练集中。
  solution:
    vi: |-
      Mô hình sẽ gặp doanh nghiệp mới, nên mỗi lượt giữ lại mọi năm của một doanh nghiệp.

      ```python
      folds = r2book.group_kfold(firm, 11)
      result = r2book.cross_validate(
          r2book.fit_ols, X, y, folds
      )
      print(result.pooled_r2)
      ```

      R² gộp bằng <<pooled:.3f>>, trong khi R² huấn luyện là <<training:.3f>> và xác thực chéo bỏ một cho <<by_row:.3f>>. Hai con số sau quá lạc quan đối với một doanh nghiệp mới.
    zh: |-
      模型将用于新的企业，所以每轮留出一家企业的全部年份。

      ```python
      folds = r2book.group_kfold(firm, 11)
      result = r2book.cross_validate(
          r2book.fit_ols, X, y, folds
      )
      print(result.pooled_r2)
      ```

      合并 R² 为 <<pooled:.3f>>，而训练 R² 为 <<training:.3f>>，留一法给出 <<by_row:.3f>>。对新企业来说，后两个数都过于乐观。
