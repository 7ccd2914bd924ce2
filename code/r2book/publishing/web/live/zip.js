// Writes a zip file without compression.

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** @param {number} n */
const uint16 = (n) => [n & 255, (n >>> 8) & 255];
/** @param {number} n */
const uint32 = (n) => [...uint16(n), ...uint16(n >>> 16)];

/**
 * The zip, as the parts of a blob.
 * @param {[name: string, text: string][]} files
 */
export function zip(files) {
  const now = new Date();
  const time = (now.getHours() << 11) | (now.getMinutes() << 5);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const parts = [];
  const index = [];
  let offset = 0;
  for (const file of files) {
    const [name, data] = file.map((text) => new TextEncoder().encode(text));
    const fields = [
      ...[20, 0x800, 0, time, date].flatMap(uint16), // version, UTF-8 names, stored
      ...[crc32(data), data.length, data.length].flatMap(uint32),
      ...[name.length, 0].flatMap(uint16),
    ];
    const header = [...uint32(0x04034b50), ...fields, ...name];
    index.push(
      ...uint32(0x02014b50),
      ...uint16(20),
      ...fields,
      ...Array(10).fill(0),
      ...uint32(offset),
      ...name,
    );
    parts.push(Uint8Array.from(header), data);
    offset += header.length + data.length;
  }
  const counts = [0, 0, files.length, files.length].flatMap(uint16);
  const end = [
    ...uint32(0x06054b50),
    ...counts,
    ...uint32(index.length),
    ...uint32(offset),
    ...uint16(0),
  ];
  return [...parts, Uint8Array.from([...index, ...end])];
}
