// From disk, a browser ignores `download` and shows the notebook as JSON, so the page saves it.
import { closestToTarget } from "../common/dom.js";
import { download } from "../common/download.js";
import { loadScript } from "../common/site.js";

addEventListener("click", async (event) => {
  const link = closestToTarget(event, 'a[href$=".ipynb"]');
  const name = link?.protocol === "file:" && link.getAttribute("href");
  if (!name) return;
  event.preventDefault();
  download(name, [await loadScript(`${name}.js`, "R2BOOK_NOTEBOOK")]);
});
