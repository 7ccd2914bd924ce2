// CodeMirror, loaded when the reader first edits or runs something.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const fromPage = Annotation.define();
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--blue)" },
  { tag: [tags.string, tags.escape], color: "var(--green)" },
  { tag: tags.number, color: "var(--orange)" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    color: "var(--red)",
  },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** Long lines wrap, and hang beyond their own indentation so that Python's blocks still show. */
const hanging = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const style = `--hang: ${Math.min(text.search(/\S|$/), 16) + 2}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});

globalThis.R2BOOK_EDITOR = (parent, doc, { label, onEdit, onRun }) => {
  const run = () => {
    onRun();
    return true;
  };
  /** @type {EditorView} */
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      keymap.of([
        ...["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run })),
        // Tab moves on after Escape, and also until the reader has done anything in the editor,
        // so that tabbing through the page never gets caught or changes the code.
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.domEventObservers({
        keydown({ key }) {
          if (key !== "Tab" && key !== "Shift") view.setTabFocusMode(key === "Escape");
        },
        pointerdown: () => view.setTabFocusMode(false),
        blur: () => view.setTabFocusMode(true),
      }),
      history(),
      lineNumbers(),
      EditorView.lineWrapping,
      hanging,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      pythonLanguage,
      syntaxHighlighting(colours),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromPage)))
          onEdit(state.doc.toString());
      }),
    ],
  });
  view.setTabFocusMode(true);
  return {
    focus(point) {
      const anchor = (point && view.posAtCoords(point)) ?? view.state.doc.length;
      view.focus();
      view.dispatch({ selection: { anchor } });
      view.setTabFocusMode(false);
    },
    replace(insert) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: fromPage.of(true),
      });
    },
  };
};
