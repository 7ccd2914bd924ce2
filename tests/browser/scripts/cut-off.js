// The start of each output, table or formula that does not show in full. Only code may scroll.
() =>
  [...document.querySelectorAll(".cell_output pre, .live-output, table, .formula, .katex-base")]
    .filter(
      (box) =>
        (!box.matches(".katex-base") && box.scrollWidth > box.clientWidth) ||
        box.getBoundingClientRect().right > innerWidth,
    )
    .map((box) => box.textContent.slice(0, 80));
