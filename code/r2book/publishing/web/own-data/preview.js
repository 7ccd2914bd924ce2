// Step 2: the first rows as they were read, and the choices that a file may need to be read at all.
/** @import { PreviewReply, ReadOptions, Table } from "../types/python.ts" */
import { element } from "../common/dom.js";
import {
  field,
  form,
  say,
  select,
  setOptions,
  setShown,
  settings,
  step,
  submitButton,
} from "./controls.js";

/** @param {Table} table */
function firstRows({ lines, columns }) {
  const heads = columns.map(({ name, kind }) =>
    element("th", { scope: "col", class: kind }, name, element("small", "", say(`kinds.${kind}`))),
  );
  const head = element("tr", "", element("th", { scope: "col" }, say("preview.line")), ...heads);
  const rows = lines.map((line, n) => {
    const values = columns.map(({ kind, cells }) => element("td", kind, cells[n]));
    return element("tr", "", element("th", { scope: "row" }, String(line)), ...values);
  });
  return element(
    "div",
    { class: "own-rows", tabindex: 0, role: "region", "aria-label": say("preview.region") },
    element("table", "", element("thead", "", head), element("tbody", "", ...rows)),
  );
}

/** @param {() => void} onChange called when the file has to be read again */
export function previewStep(onChange) {
  const name = element("p", "own-name");
  const sheet = select("sheet");
  const encoding = select("encoding", Object.entries(settings.words.encodings));
  sheet.onchange = encoding.onchange = onChange;
  const header = element("input", { type: "text", name: "header" });
  const shown = element("div");
  const wrongHeader = element(
    "details",
    "",
    element("summary", "", say("preview.wrong_header")),
    form(onChange, field(say("preview.header"), header), submitButton(say("preview.again"))),
  );
  const fields = [field(say("preview.sheet"), sheet), field(say("preview.encoding"), encoding)];
  const section = step("preview", name, ...fields, shown, wrongHeader);

  return {
    section,
    /** @returns {ReadOptions} */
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
    /**
     * @param {string} fileName
     * @param {PreviewReply} reply
     */
    show(fileName, reply) {
      const wanted = "error" in reply ? reply.control : undefined;
      /** @type {[string, string][] | undefined} */
      const sheets = reply.sheets?.map((title) => [title, title]);
      name.textContent = fileName;
      if (sheets) setOptions(sheet, sheets);
      setShown(sheet, (sheets?.length ?? 0) > 1);
      setShown(encoding, wanted === "encoding" || encoding.value !== "");
      wrongHeader.hidden = !sheets || Boolean(wanted);
      shown.replaceChildren();
      if ("table" in reply) {
        const { table } = reply;
        sheet.value = table.sheet;
        const size = say("preview.size", { rows: table.rows, columns: table.columns.length });
        const notes = table.dropped.map((note) => element("p", "own-note", note));
        shown.append(element("p", "", size), firstRows(table), ...notes);
      }
      section.hidden = false;
    },
  };
}
