// Prints how the site marks each [typed, key] of standard input.
import { readFileSync } from "node:fs";

import { mark } from "../../code/r2book/publishing/web/practice/number.js";

/** @type {Parameters<typeof mark>[]} */
const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map((each) => mark(...each))));
