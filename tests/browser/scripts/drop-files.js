// Drops some copies of a file, given in base 64, on the page.
(/** @type {[string, number]} */ [data, count]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  while (count--) dataTransfer.items.add(new File([bytes], "dropped.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
};
