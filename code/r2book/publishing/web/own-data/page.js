// The form's place in the page, its words, and the controls that its steps share.
import { element } from "../live/elements.js";
import { t } from "../messages.js";

export const root = document.querySelector(".own-data");
export const { limit, words } = JSON.parse(root.dataset.settings);
globalThis.R2BOOK_MESSAGES.own_data = words;

export const say = (key, values) => t(`own_data.${key}`, values);

/** An element with properties. */
export const made = (tag, properties, ...children) =>
  Object.assign(element(tag, "", ...children), properties);

/** Keep the reader's text from a browser's translation and spelling services, which would send it away. */
export function local(box) {
  box.setAttribute("translate", "no");
  box.setAttribute("spellcheck", "false");
  return box;
}

/** A numbered step, hidden until it is needed. */
export const step = (name, ...children) =>
  made(
    "section",
    { className: `own-${name}`, hidden: true },
    made("h2", { tabIndex: -1 }, say(`${name}.title`)),
    ...children,
  );

/** A control under its label. */
export const field = (label, control) =>
  element("label", "own-field", element("span", "", label), control);

/** A checkbox or a radio button before its label. */
export const ticked = (input, ...label) =>
  element("label", "own-tick", input, element("span", "", ...label));

/** Give a select its `[value, label]` options. Its choice stays if it is still among them. */
export function offer(select, options) {
  const { value } = select;
  select.replaceChildren(
    ...[["", say("unchosen")], ...options].map(([value, label]) =>
      made("option", { value }, label),
    ),
  );
  if (options.some(([each]) => each === value)) select.value = value;
  return select;
}

export const select = (name, options = []) => offer(made("select", { name }), options);

/** Show or hide a control together with its label. */
export function show(control, isShown) {
  control.parentElement.hidden = !isShown;
}

export const submit = (label, className = "") =>
  made("button", { className: `button ${className}`, type: "submit" }, label);

/** A form that is never sent anywhere. */
export function form(onSubmit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return made("form", { onsubmit, autocomplete: "off" }, ...children);
}
