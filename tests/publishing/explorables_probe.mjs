// Prints what the explorables compute and show. Standard input holds the catalogue and a list of
// cases: a name, changes to the first state (or to the static picture's, with `still`), and
// perhaps a button to press. With `brief`, the model and the picture are left out.
/** @import { State } from "../../code/r2book/publishing/web/types/explorables.ts" */
/** @import { Catalogue } from "../../code/r2book/publishing/web/types/messages.ts" */
import { readFileSync } from "node:fs";

import { chart } from "../../code/r2book/publishing/web/explorables/chart.js";
import { toSpeech } from "../../code/r2book/publishing/web/explorables/formula.js";
import {
  EXPLORABLES,
  stillState,
  view,
} from "../../code/r2book/publishing/web/explorables/index.js";

/** @type {{ explorables: Catalogue, cases: [name: string, changes: State][], brief?: boolean }} */
const { explorables, cases, brief } = JSON.parse(readFileSync(0, "utf8"));
globalThis.R2BOOK_MESSAGES = { explorables };

const results = cases.map(([name, { press, still, ...changes }]) => {
  const { start, buttons = {} } = EXPLORABLES[name];
  const state = { ...(still ? stillState(name) : start), ...changes };
  if (press) Object.assign(state, buttons[press](state, view(name, state).model));
  const { model, panels, formulas, verdict } = view(name, state);
  const read = { state, formulas: formulas.map(toSpeech), verdict };
  return brief ? read : { ...read, model, svg: chart(panels, 328).svg };
});
console.log(JSON.stringify(results));
