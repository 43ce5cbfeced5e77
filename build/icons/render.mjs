// node build/icons/render.mjs: draws icon.svg in every form that the packages need.
// The results are committed, so only a change to the drawing needs librsvg's rsvg-convert.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { root, stop } from '../setup/run.mjs';

const LINUX_SIZES = [16, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256];
/** The size that macOS expects under each of its tags. */
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };
/** A wider view of the drawing, as icons on macOS keep a margin of a tenth. */
const MAC_VIEW = 'viewBox="-84 -84 1192 1192"';

const folder = path.join(root, 'build/icons');
const drawing = fs.readFileSync(path.join(folder, 'icon.svg'), 'utf8');

/** @param {number} size */
function png(size, input = drawing) {
  const { status, stdout } = spawnSync('rsvg-convert', [`--width=${size}`], { input });
  return status === 0 ? stdout : stop('rsvg-convert is missing, or could not read icon.svg.');
}

/** A header, a directory entry for each size, then the pictures. */
function ico() {
  const pictures = WINDOWS_SIZES.map((size) => ({ size, data: png(size) }));
  const header = Buffer.from([0, 0, 1, 0, pictures.length, 0]);
  let offset = header.length + 16 * pictures.length;
  const entries = pictures.map(({ size, data }) => {
    const entry = Buffer.alloc(16);
    // Width and height (0 means 256), no palette, one plane, 32 bits a pixel.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(data.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += data.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...pictures.map(({ data }) => data)]);
}

/**
 * @param {string} tag
 * @param {Buffer} data
 */
function icnsBlock(tag, data) {
  const header = Buffer.alloc(8, tag);
  header.writeUInt32BE(header.length + data.length, 4);
  return Buffer.concat([header, data]);
}

function icns() {
  const withMargin = drawing.replace(/viewBox="[^"]+"/, MAC_VIEW);
  const blocks = Object.entries(MAC_SIZES).map(([tag, size]) =>
    icnsBlock(tag, png(size, withMargin)),
  );
  return icnsBlock('icns', Buffer.concat(blocks));
}

for (const size of LINUX_SIZES) {
  fs.writeFileSync(path.join(folder, 'png', `${size}x${size}.png`), png(size));
}
fs.writeFileSync(path.join(folder, 'icon.ico'), ico());
fs.writeFileSync(path.join(folder, 'icon.icns'), icns());
