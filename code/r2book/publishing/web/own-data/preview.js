// Step 2: the first rows as they were read, and the choices that a file may need to be read at all.
import { element } from "../live/elements.js";
import { field, form, local, made, offer, say, select, show, step, submit, words } from "./page.js";

function rows({ lines, columns }) {
  const kind = (column) => element("small", "", say(`kinds.${column.kind}`));
  const heads = columns.map((column) =>
    made("th", { scope: "col", className: column.kind }, column.name, kind(column)),
  );
  const row = (line, n) =>
    element(
      "tr",
      "",
      made("th", { scope: "row" }, line),
      ...columns.map(({ kind, cells }) => element("td", kind, cells[n])),
    );
  const head = element(
    "thead",
    "",
    element("tr", "", made("th", { scope: "col" }, say("preview.line")), ...heads),
  );
  const region = made(
    "div",
    { className: "own-rows", tabIndex: 0 },
    element("table", "", head, element("tbody", "", ...lines.map(row))),
  );
  region.setAttribute("role", "region");
  region.setAttribute("aria-label", say("preview.region"));
  return region;
}

/** `onChange` is called when the file has to be read again. */
export function previewStep(onChange) {
  const name = element("p", "own-name");
  const sheet = Object.assign(select("sheet"), { onchange: onChange });
  const encoding = Object.assign(select("encoding", Object.entries(words.encodings)), {
    onchange: onChange,
  });
  const header = made("input", { type: "text", name: "header" });
  const table = element("div");
  const wrongHeader = element(
    "details",
    "",
    element("summary", "", say("preview.wrong_header")),
    form(onChange, field(say("preview.header"), header), submit(say("preview.again"))),
  );
  const fields = [field(say("preview.sheet"), sheet), field(say("preview.encoding"), encoding)];
  const section = local(step("preview", name, ...fields, table, wrongHeader));

  return {
    section,
    /** The arguments that say how to read the file. */
    values: () => ({
      sheet: sheet.value || null,
      encoding: encoding.value || null,
      header: header.value.trim() || null,
    }),
    reset() {
      section.hidden = true;
      wrongHeader.open = false;
      sheet.value = encoding.value = header.value = "";
    },
    show(file, reply) {
      const { sheets = [], table: read, control } = reply;
      name.textContent = file;
      if (reply.sheets)
        offer(
          sheet,
          sheets.map((title) => [title, title]),
        );
      if (read) sheet.value = read.sheet;
      show(sheet, sheets.length > 1);
      show(encoding, control === "encoding" || encoding.value);
      wrongHeader.hidden = !reply.sheets || control;
      table.replaceChildren();
      if (read) {
        const size = say("preview.size", { rows: read.rows, columns: read.columns.length });
        table.append(
          element("p", "", size),
          rows(read),
          ...read.dropped.map((note) => element("p", "own-note", note)),
        );
      }
      section.hidden = false;
    },
  };
}
