// In ems, how far each fraction bar of a displayed formula is from those in the rows below it.
(/** @type {Element} */ root) =>
  [...root.querySelectorAll(".formula .katex-html")].flatMap((formula) => {
    const em = Number.parseFloat(getComputedStyle(formula).fontSize);
    const bars = [...formula.querySelectorAll(".frac-line")].map(
      (bar) => bar.getBoundingClientRect().top / em,
    );
    return bars.flatMap((above) => bars.map((below) => below - above).filter((gap) => gap > 1.5));
  });
