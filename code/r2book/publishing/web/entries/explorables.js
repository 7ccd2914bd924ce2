import { findAll } from "../common/dom.js";
import { EXPLORABLES } from "../explorables/index.js";
import { mount } from "../explorables/mount.js";

for (const name in EXPLORABLES) {
  for (const figure of findAll(`.explorable-${name}`)) mount(figure, name);
}
