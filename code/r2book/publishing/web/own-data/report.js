// Step 4: the report, in a frame in which no script runs.
import { button, element, find } from "../common/dom.js";
import { download } from "../common/download.js";
import { say, step } from "./controls.js";

/** The report's style has the same names for its colours as the site's. */
const COLOURS = ["ink", "muted", "paper", "panel", "line", "blue", "green", "red"];

/**
 * Gives the report the site's colours, and the frame the report's height, so that it never scrolls.
 * @param {HTMLIFrameElement} frame
 */
function blendIn(frame) {
  const inner = frame.contentDocument;
  if (!inner?.querySelector("main")) return;
  const site = getComputedStyle(document.documentElement);
  for (const name of ["color-scheme", ...COLOURS.map((colour) => `--${colour}`)]) {
    inner.documentElement.style.setProperty(name, site.getPropertyValue(name));
  }
  inner.body.style.padding = "1rem 0";
  for (const link of inner.links) {
    const part = find(link.hash, inner);
    part.style.scrollMarginTop = "5rem";
    link.onclick = () => part.scrollIntoView(); // Firefox would scroll only the frame
  }
  frame.style.height = `${Math.ceil(inner.body.getBoundingClientRect().height)}px`;
}

export function reportStep() {
  let html = "";
  /** @type {HTMLIFrameElement | undefined} */
  let frame;
  const section = step(
    "report",
    button("primary", say("report.download"), () => download(say("report.file"), [html])),
  );

  const restyle = () => frame && blendIn(frame);
  addEventListener("resize", restyle);
  new MutationObserver(restyle).observe(document.documentElement, {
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
    /** @param {string} report */
    show(report) {
      html = report;
      frame = element("iframe", {
        title: say("report.frame"),
        sandbox: "allow-same-origin", // which lets this page measure it
        // Not `srcdoc`, in which a link within the report would lead to this page.
        src: URL.createObjectURL(new Blob([html], { type: "text/html" })),
      });
      frame.onload = restyle;
      section.append(frame);
      section.hidden = false;
    },
  };
}
