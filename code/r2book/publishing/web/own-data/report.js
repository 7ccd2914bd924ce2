// Step 4: the report, in a frame in which no script runs.
import { download } from "../live/download.js";
import { button } from "../live/elements.js";
import { local, made, say, step } from "./page.js";

/** The report's style has the same names for its colours as the site's. */
const COLOURS = [
  "--ink",
  "--muted",
  "--paper",
  "--panel",
  "--line",
  "--blue",
  "--green",
  "--red",
  "color-scheme",
];

export function reportStep() {
  let html, frame;
  const section = step(
    "report",
    button("primary", say("report.download"), () => download(say("report.file"), [html])),
  );

  /** Give the report the site's colours, and the frame the report's height, so that only the page scrolls. */
  function blend() {
    const inner = frame?.contentDocument;
    if (!inner?.querySelector("main")) return;
    const site = getComputedStyle(document.documentElement);
    for (const name of COLOURS)
      inner.documentElement.style.setProperty(name, site.getPropertyValue(name));
    inner.body.style.padding = "1rem 0";
    for (const link of inner.links) {
      const part = inner.querySelector(link.hash);
      part.style.scrollMarginTop = "5rem";
      link.onclick = () => part.scrollIntoView(); // Firefox would scroll only the frame
    }
    frame.style.height = `${Math.ceil(inner.body.getBoundingClientRect().height)}px`;
  }
  addEventListener("resize", blend);
  new MutationObserver(blend).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });

  return {
    section,
    reset() {
      if (frame) URL.revokeObjectURL(frame.src);
      frame?.remove();
      frame = undefined;
      section.hidden = true;
    },
    show(report) {
      html = report;
      frame = local(made("iframe", { title: say("report.frame"), onload: blend }));
      frame.setAttribute("sandbox", "allow-same-origin"); // which lets this page measure it
      // Not `srcdoc`, in which a link within the report would lead to this page.
      frame.src = URL.createObjectURL(new Blob([html], { type: "text/html" }));
      section.append(frame);
      section.hidden = false;
    },
  };
}
