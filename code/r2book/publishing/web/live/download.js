import { element } from "./elements.js";

export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

const short = (n) => [n & 255, (n >>> 8) & 255];
const long = (n) => [...short(n), ...short(n >>> 16)];

/** The parts of an uncompressed zip of `[name, text]` pairs. */
export function zip(files) {
  const now = new Date();
  const time = (now.getHours() << 11) | (now.getMinutes() << 5);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const parts = [];
  const index = [];
  let offset = 0;
  for (const file of files) {
    const [name, data] = file.map((text) => new TextEncoder().encode(text));
    const facts = [
      ...[20, 0x800, 0, time, date].flatMap(short), // version, UTF-8 names, stored
      ...[crc32(data), data.length, data.length].flatMap(long),
      ...[name.length, 0].flatMap(short),
    ];
    const header = [...long(0x04034b50), ...facts, ...name];
    index.push(
      ...long(0x02014b50),
      ...short(20),
      ...facts,
      ...Array(10).fill(0),
      ...long(offset),
      ...name,
    );
    parts.push(Uint8Array.from(header), data);
    offset += header.length + data.length;
  }
  const counts = [0, 0, files.length, files.length].flatMap(short);
  const end = [...long(0x06054b50), ...counts, ...long(index.length), ...long(offset), ...short(0)];
  return [...parts, Uint8Array.from([...index, ...end])];
}
