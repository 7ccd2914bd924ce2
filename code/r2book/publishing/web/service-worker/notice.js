// What the service worker shows in place of a page that it has not kept and cannot fetch.
import { inventory } from "./files.js";

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} lang */
async function section(lang) {
  const { tag, notice: words } = RELEASE.editions[lang];
  const { pages } = await inventory(lang).catch(() => ({ pages: [] }));
  const links = pages
    .filter((page) => page.kept)
    .map(({ address, title }) => `<li><a href="${escaped(address)}">${escaped(title)}</a></li>`);
  return `<section lang="${tag}"><h1>${words.title}</h1><p>${words.text}</p>
    <button onclick="location.reload()">${words.again}</button>
    <button onclick="history.back()">${words.back}</button>
    ${links.length ? `<h2>${words.kept}</h2><ul>${links.join("")}</ul>` : ""}</section>`;
}

/**
 * It lists the pages that are kept, and tries again when the device is back online.
 * @param {string} file
 */
export async function notice(file) {
  const [folder] = file.split("/");
  const languages = folder in RELEASE.editions ? [folder] : Object.keys(RELEASE.editions);
  const { tag, notice: words } = RELEASE.editions[languages[0]];
  const page = `<!DOCTYPE html><html lang="${tag}"><title>${words.title}</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <link rel="icon" href="data:,">
    <style>
      main { max-width: 32em; margin: 8vh auto; padding: 0 .5em; font: 1.1em/1.6 sans-serif }
      h1 { font-size: 1.5em } h2 { font-size: 1.15em } button { padding: .4em 1em; font: inherit }
      ul { padding: 0; list-style: none } a { display: block; padding: .4em 0 }
    </style>
    <main>${(await Promise.all(languages.map(section))).join("")}</main>
    <script>addEventListener("online", () => location.reload())</script>`;
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
