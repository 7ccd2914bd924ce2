// The arithmetic behind the explorables. The tests hold it to the Python library's results.

/** @typedef {(x: number) => number} Curve */
/** @typedef {ReturnType<typeof score>} Score */
/** @typedef {Record<"train" | "test", ReturnType<typeof scoreCurve>>} Split */

/**
 * @template Value
 * @param {number} n
 * @param {(i: number) => Value} make
 * @returns {Value[]}
 */
export function times(n, make) {
  const values = new Array(n);
  for (let i = 0; i < n; i++) values[i] = make(i);
  return values;
}

/** @type {<Value>(values: Value[]) => Value} */
export const last = (values) => values[values.length - 1];
/** @type {(from: number, to: number, n: number) => number[]} */
export const linspace = (from, to, n) => times(n, (i) => from + ((to - from) * i) / (n - 1));
/** @type {(values: number[], rows: number[]) => number[]} */
export const pick = (values, rows) => rows.map((row) => values[row]);
/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;
/** @type {(a: number[], b: number[]) => number} */
export const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0);
/** @type {(a: number[], b: number[]) => number[]} */
const minus = (a, b) => a.map((value, i) => value - b[i]);

/** @param {number[]} values */
export function centred(values) {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

/**
 * The same values, stretched to a mean square of 1.
 * @param {number[]} values
 */
export function unitSize(values) {
  const size = Math.sqrt(dot(values, values) / values.length);
  return values.map((value) => value / size);
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  const sorted = Float64Array.from(values).sort();
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/**
 * Predictions with their sums of squares. R² is NaN where y is constant.
 * @param {number[]} y
 * @param {number[]} predicted
 */
export function score(y, predicted) {
  const [residuals, deviations] = [minus(y, predicted), centred(y)];
  const [ssRes, ssTot] = [dot(residuals, residuals), dot(deviations, deviations)];
  const r2 = y.every((value) => value === y[0]) ? NaN : 1 - ssRes / ssTot;
  return { y, predicted, residuals, ssRes, ssTot, r2, rmse: Math.sqrt(ssRes / y.length) };
}

/** @type {(r2: number, n: number, k: number) => number} */
export const adjustedR2 = (r2, n, k) => 1 - ((1 - r2) * (n - 1)) / (n - k - 1);

/**
 * The w that brings the weighted sum of the columns closest to y, by Householder QR.
 * @param {number[][]} columns
 * @param {number[]} y
 */
function leastSquares(columns, y) {
  const k = columns.length;
  const work = [...columns, y].map((column) => [...column]);
  for (let j = 0; j < k; j++) {
    const mirror = work[j].map((value, i) => (i < j ? 0 : value));
    mirror[j] += (mirror[j] < 0 ? -1 : 1) * Math.sqrt(dot(mirror, mirror));
    const size = dot(mirror, mirror);
    for (const column of work.slice(j)) {
      const share = (2 * dot(mirror, column)) / size;
      for (let i = j; i < y.length; i++) column[i] -= share * mirror[i];
    }
  }
  const w = work[k].slice(0, k);
  for (let j = k - 1; j >= 0; j--) {
    w[j] /= work[j][j];
    for (let i = 0; i < j; i++) w[i] -= w[j] * work[j][i];
  }
  return w;
}

/**
 * Least squares with an intercept. Each row lists one sample's features.
 * @param {number[][]} rows
 * @param {number[]} y
 */
export function fitLinear(rows, y) {
  const columns = rows[0].map((_, j) => rows.map((row) => row[j]));
  const [intercept, ...weights] = leastSquares([y.map(() => 1), ...columns], y);
  /** @param {number[]} row */
  const predict = (row) => intercept + dot(weights, row);
  return { weights, predict };
}

/**
 * The fitted curve as a function of x. Chebyshev polynomials keep high degrees accurate.
 * @param {number[]} x
 * @param {number[]} y
 * @param {number} degree
 * @returns {Curve}
 */
export function fitPolynomial(x, y, degree) {
  const [low, high] = [Math.min(...x), Math.max(...x)];
  /** @param {number} value */
  function features(value) {
    const u = (2 * value - low - high) / (high - low);
    const terms = [1, u];
    for (let d = 2; d <= degree; d++) terms.push(2 * u * terms[d - 1] - terms[d - 2]);
    return terms.slice(1);
  }
  const { predict } = fitLinear(x.map(features), y);
  return (value) => predict(features(value));
}

/** @type {(x: number[], y: number[]) => Curve} */
export const fitLine = (x, y) => fitPolynomial(x, y, 1);

/**
 * A curve's score on some points, kept together with their x.
 * @param {Curve} curve
 * @param {number[]} x
 * @param {number[]} y
 */
export const scoreCurve = (curve, x, y) => ({ x, ...score(y, x.map(curve)) });

/**
 * What is left of y once its own line is taken out: it has no level and no trend.
 * @type {(x: number[], y: number[]) => number[]}
 */
export const detrended = (x, y) => minus(y, x.map(fitLine(x, y)));

/**
 * A line fitted without the rows `testRows`, and its score on both parts.
 * @param {number[]} x
 * @param {number[]} y
 * @param {number[]} testRows
 */
export function holdOut(x, y, testRows) {
  const trainRows = times(x.length, (i) => i).filter((i) => !testRows.includes(i));
  const line = fitLine(pick(x, trainRows), pick(y, trainRows));
  /** @param {number[]} rows */
  const on = (rows) => scoreCurve(line, pick(x, rows), pick(y, rows));
  return { line, testRows, train: on(trainRows), test: on(testRows) };
}

/**
 * Rows dealt into k folds, the first ones taking any left over.
 * @param {number[]} rows
 * @param {number} k
 */
export function folds(rows, k) {
  /** @param {number} i */
  const start = (i) => i * Math.floor(rows.length / k) + Math.min(i, rows.length % k);
  return times(k, (i) => rows.slice(start(i), start(i + 1)));
}
