// Each word of an element, with the top of every line that it lies on.
(/** @type {Element} */ output) => {
  const words = [];
  const walker = document.createTreeWalker(output, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text instanceof Text; text = walker.nextNode()) {
    for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      words.push([word, [...range.getClientRects()].map(({ top }) => top)]);
    }
  }
  return words;
};
