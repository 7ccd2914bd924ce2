import "./contents.js";
import "./review.js";
import { findAll } from "../common/dom.js";
import { Problem } from "../practice/problem.js";

for (const box of findAll(":is(.quiz, .problems) .problem")) new Problem(box).showInChapter();
