# The course's key results, worked out apart from the book's cells, under page/section.
# Each is a passage that the section must show: its words, with computed numbers between them.
# Spaces and punctuation do not count. A page may round a number, to three places at the least.
errors/outliers:
  - "B: MAE = 2.500, RMSE = 2.645751"
least-squares/csv:
  - {vi: "Số quan sát: 928", zh: "观测数：928"}
least-squares/galton:
  - w0 = 23.941530, w1 = 0.646291
r-squared/correlation:
  - {vi: "R² = 0.210463 Galton", zh: "R² = 0.210463 高尔顿"}
  - r² = 1, R² = -149
scikit-learn/diabetes:
  - vi: "Huấn luyện: n = 331, R² = 0.555434. Kiểm tra: n = 111, R² = 0.359409"
    zh: "训练集：n = 331, R² = 0.555434。测试集：n = 111, R² = 0.359409"
  - >
    w0 153.067862, w1 age -43.262, w2 sex -208.666, w3 bmi 593.407, w4 bp 302.891,
    w5 s1 -560.191, w6 s2 261.408, w7 s3 -8.867, w8 s4 135.932, w9 s5 703.184, w10 s6 28.350
  - SS_reg/SS_tot = 0.532363, 1 - SS_res/SS_tot = 0.359409
scikit-learn/weights:
  - {vi: "approx 0.555556. Trọng số", zh: "approx 0.555556。权重为"}
  - {vi: "kết quả tăng thành 0.597", zh: "结果升至 0.597"}
negative-r2/causes:
  - vi: "So với dự đoán 0: 0.901251. So với trung bình: -20.428571"
    zh: "以 0 为基准：0.901251。以均值为基准：-20.428571"
negative-r2/out-of-sample:
  - R² = -0.500000, R² oos = 0.896552
overfitting/degree:
  - vi: >
      bậc 1: huấn luyện 0.535250612, kiểm tra 0.649629665
      bậc 3: huấn luyện 0.965295814, kiểm tra 0.893527505
      bậc 15: huấn luyện 0.995672806, kiểm tra -1827.591289
    zh: >
      次数 1：训练 0.535250612，测试 0.649629665
      次数 3：训练 0.965295814，测试 0.893527505
      次数 15：训练 0.995672806，测试 -1827.591289
overfitting/solver:
  - vi: "điều chuẩn ngầm, cho R² kiểm tra 0.607785"
    zh: "隐含的正则化，测试 R² 为 0.607785"
  - vi: "Polynomial.fit, cho -1827.59"
    zh: "真正的最小二乘解，其测试 R² 为 -1827.59"
adjusted-r2/weak-filter:
  - vi: >
      k = 5: R² 0.543794, R²adj 0.543656
      k = 8: R² 0.612551, R²adj 0.612363
      k = 13: R² 0.612643, R²adj 0.612337
    zh: >
      k = 5：R² = 0.543794，调整后 = 0.543656
      k = 8：R² = 0.612551，调整后 = 0.612363
      k = 13：R² = 0.612643，调整后 = 0.612337
adjusted-r2/aic-bic:
  - 6 0.487687 # the row of six variables, and its first column, R²adj
adjusted-r2/three-curves:
  - vi: >
      Huấn luyện 0.792285 -> 0.892718
      Hiệu chỉnh 0.751755 -> 0.749676
      Kiểm tra 0.366951 -> 0.067603
    zh: >
      训练 R² 0.792285 -> 0.892718
      调整 R² 0.751755 -> 0.749676
      测试 R² 0.366951 -> 0.067603
diagnostics/residual-plot:
  - R² = 0.94
diagnostics/anscombe:
  - >
    I y = 3.00 + 0.50x R² = 0.666542, II y = 3.00 + 0.50x R² = 0.666242,
    III y = 3.00 + 0.50x R² = 0.666324, IV y = 3.00 + 0.50x R² = 0.666707
interpretation/spurious:
  - {vi: "dự báo ngây thơ thường đạt R² khoảng 0.99", zh: "朴素预测的 R² 通常约为 0.99"}
california/data:
  - {vi: "20640 quan sát, 8 đặc trưng", zh: "20640 个观测，8 个特征"}
  - {vi: "Có 965 khu", zh: "有 965 个街区"}
california/baseline:
  - vi: "Trung bình: R² = -0.000219. Ngẫu nhiên: R² = -1.703290"
    zh: "均值预测：R² = -0.000219。随机预测：R² = -1.703290"
california/linear:
  - vi: >
      R² huấn luyện: 0.612551, đã hiệu chỉnh: 0.612363, R² kiểm tra: 0.575788,
      RMSE kiểm tra: 0.745581, MAE kiểm tra: 0.533200
    zh: >
      训练 R²：0.612551，调整 R²：0.612363，测试 R²：0.575788，
      测试 RMSE：0.745581，测试 MAE：0.533200
california/unlucky-split:
  - {vi: "R² kiểm tra: -9.83", zh: "测试 R²：-9.83"}
california/neighbours:
  - vi: "Ngẫu nhiên: cây 0.836, tuyến tính 0.663. Theo ô: cây 0.690, tuyến tính 0.639"
    zh: "随机划分：提升树 0.836，线性 0.663。方格划分：提升树 0.690，线性 0.639"
cross-validation/pooled:
  - vi: "Trung bình hai lô: -3.000000. Cả mẫu: 0.960396"
    zh: "两批的平均：-3.000000。合并后计算：0.960396"
  - {vi: "R² gộp: 0.493792", zh: "合并 R²：0.493792"}
regression-table/dummies:
  - n = 5999, R² = 0.488200
regression-table/software:
  - R Square 0.488200, Adjusted R Square 0.487687
  - F 952.6159, Significance F 0
regression-table/significance:
  - n = 5999, R² = 0.001871, p = 0.0008
other-r2/pseudo:
  - McFadden 0.374038, Cox-Snell 0.382, Nagelkerke 0.528
other-r2/calibration:
  - {vi: "R² bằng 0.999026", zh: "R² 为 0.999026"}
other-r2/shares:
  - {vi: "Tổng: 0.488200", zh: "合计：0.488200"}
uncertainty/bootstrap:
  - {vi: "111 bệnh nhân: R² = 0.359409", zh: "111 名患者：R² = 0.359409"}
uncertainty/own-data:
  - {vi: "đạt. R² trên dữ liệu mới 0.462837", zh: "通过。新数据上的 R² 0.462837"}
