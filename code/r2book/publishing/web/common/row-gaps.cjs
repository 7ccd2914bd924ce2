// For the formulas that the build renders, and those that a page renders later.

/**
 * KaTeX sets the rows of `aligned` so close that a denominator nearly touches the numerator below.
 * This puts a gap after each row with a fraction, unless it has its own. MathML is not affected.
 * @param {string} tex
 */
exports.withRowGaps = (tex) =>
  tex.replace(/(.*?)\\\\(\[)?/gs, (whole, row, ownGap) =>
    /\\d?frac/.test(row) && !ownGap ? `${whole}[0.9em]` : whole,
  );
