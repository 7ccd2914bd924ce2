// Whether something is on the screen, and neither under the bar nor under anything else.
(/** @type {Element} */ box) => {
  const { left, top, width, height } = box.getClientRects()[0];
  const bar = document.querySelector(".bar")?.getBoundingClientRect().bottom ?? Infinity;
  const onTop = document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 9));
  return top >= bar && box.contains(onTop);
};
