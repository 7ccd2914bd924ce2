// The text of whatever sticks out of an explorable.
(/** @type {Element} */ root) => {
  const frame = root.getBoundingClientRect();
  return [...root.querySelectorAll(".ex-row, text, button, label")]
    .filter((part) => {
      const box = part.getBoundingClientRect();
      return box.left < frame.left - 4 || box.right > frame.right + 4;
    })
    .map((part) => part.textContent);
};
