/** An element with a class and children. Strings become text, never markup. */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), className && { className });
  made.append(...children);
  return made;
}

export function button(className, label, onclick) {
  return Object.assign(element("button", `button ${className}`, label), {
    type: "button",
    onclick,
  });
}

export const note = (...children) => element("p", "live-note", ...children);
