import { Problem } from "../practice/problem.js";
import "./contents.js";
import "./review.js";

for (const box of document.querySelectorAll(":is(.quiz, .problems) .problem"))
  new Problem(box).follow();
