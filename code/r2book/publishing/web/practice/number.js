// Reading and marking a typed number. It touches no page, so Node can test it.
const DECIMAL = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const NUMBER = new RegExp(`^(${DECIMAL})(?:/(${DECIMAL}))?$`, "i");
/** 1,234 and 1.234 are each a thousand and more to some readers. */
const GROUPED = /^[-+]?[1-9]\d{0,2}\.\d{3}$/;

/**
 * With ASCII's digits and signs. This is not NFKC, which would also turn 3² into 32.
 * @param {string} typed
 */
export const normalised = (typed) =>
  typed
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[−–—‐﹣]/g, "-")
    .replace(/[,。]/g, ".")
    .replace(/[⁄∕]/g, "/")
    .trim()
    .replace(/([-+/])\s+/g, "$1")
    .replace(/\s\//, "/");

/**
 * The value of a decimal or a fraction, or null if the text is neither.
 * @param {string} typed
 */
function readNumber(typed) {
  const [, top, bottom = 1] = NUMBER.exec(normalised(typed)) ?? [];
  const value = Number(top) / Number(bottom);
  return Number.isFinite(value) ? value : null;
}

/**
 * "Unreadable" and "ambiguous" say nothing of the reader's working. `mistake` is the place in
 * `mistakes` of the one that was made, or −1.
 * @param {string} typed
 * @param {{ answer: number, tolerance: number, mistakes: number[] }} key
 * @returns {{ verdict: "unreadable" | "ambiguous" }
 *   | { verdict: "right", value: number }
 *   | { verdict: "wrong", value: number, mistake: number }}
 */
export function mark(typed, { answer, tolerance, mistakes }) {
  const value = readNumber(typed);
  if (value === null) return { verdict: "unreadable" };
  /** @type {(a: number, b: number) => boolean} */
  const isNear = (a, b) => Math.abs(a - b) <= tolerance + 1e-10 + 4 * Number.EPSILON * Math.abs(b);
  if (isNear(value, answer)) return { verdict: "right", value };
  if (GROUPED.test(normalised(typed)) && isNear(value * 1000, answer))
    return { verdict: "ambiguous" };
  return { verdict: "wrong", value, mistake: mistakes.findIndex((each) => isNear(value, each)) };
}
