// Draws the installed app's icons from the favicon. Run it when that changes: node tools/make-icons.js
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const inWeb = (path) => fileURLToPath(new URL(`../src/web/${path}`, import.meta.url));
const favicon = await readFile(inWeb('favicon.svg'), 'utf8');

/** Phones cut their own shape out of it, so the ground runs to the edges and the flag stands well inside. */
const square = favicon
  .replace('0 0 32 32', '-4 -4 40 40')
  .replace(/<rect .*? fill/, '<rect x="-4" y="-4" width="40" height="40" fill');

/** Android's status bar shows only the outline. */
const outline = favicon.replace(/<rect .*?\/>/, '');

const ICONS = {
  'app-192': favicon,
  'app-512': favicon,
  'maskable-512': square,
  'touch-180': square,
  'badge-96': outline,
};

for (const [name, svg] of Object.entries(ICONS)) {
  const size = Number(name.split('-')[1]);
  await sharp(Buffer.from(svg), { density: 72 * 16 })
    .resize(size)
    .png({ palette: true })
    .toFile(inWeb(`public/icons/${name}.png`));
}
