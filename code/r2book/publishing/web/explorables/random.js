// Seeded random numbers (the mulberry32 generator), so that every reader sees the same picture.
import { times } from "./stats.js";

/** @param {number} seed */
export function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b1);

  /** Strictly between 0 and 1. */
  function uniform() {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (((bits ^ (bits >>> 14)) >>> 0) + 0.5) / 2 ** 32;
  }
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  /** @param {number} n */
  const below = (n) => Math.floor(uniform() * n);

  /**
   * The numbers 0 to n − 1 in a random order.
   * @param {number} n
   */
  function permutation(n) {
    const order = times(n, (i) => i);
    for (let i = n - 1; i > 0; i--) {
      const j = below(i + 1);
      [order[i], order[j]] = [order[j], order[i]];
    }
    return order;
  }
  return { normal, below, permutation };
}
