// Inlined in each page's head, so that the page is never drawn in the wrong colours.
{
  const root = document.documentElement;
  root.className = "js";
  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    root.dataset.theme = localStorage["r2book.theme"] || root.dataset.theme;
  } catch {
    // Storage is blocked.
  }
}
