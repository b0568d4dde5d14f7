import sharp from 'sharp';

const [COLUMNS, ROWS, SQUARE, MARGIN] = [14, 10, 80, 40];
const [WIDTH, HEIGHT] = [COLUMNS * SQUARE + 2 * MARGIN, ROWS * SQUARE + 2 * MARGIN];

const png = (svg) => sharp(Buffer.from(svg)).png().toBuffer();
const repeat = (count, draw) => Array.from({ length: count }, (_, place) => draw(place)).join('');

/** A ford with woods and a ruin, as a referee might have one: ruled in 14 by 10 squares, inside a margin. */
export function paintedMap() {
  const tree = (place) => {
    const [x, y] =
      place % 2
        ? [90 + ((place * 67) % 300), 80 + ((place * 41) % 150)]
        : [820 + ((place * 53) % 300), 620 + ((place * 37) % 190)];
    return `<circle cx="${x + 6}" cy="${y + 8}" r="34" opacity=".3"/><circle cx="${x}" cy="${y}" r="33" fill="url(#leaves)"/>`;
  };
  const tuft = (place) =>
    `<ellipse cx="${(place * 197) % WIDTH}" cy="${(place * 113) % HEIGHT}" rx="${30 + (place % 50)}" ry="${14 + (place % 23)}" fill="${place % 3 ? '#6f9443' : '#a3b462'}" opacity=".35"/>`;
  const river = 'M640 0C560 200 720 300 600 460S540 720 470 880';
  return png(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <radialGradient id="leaves" cx=".35" cy=".3"><stop stop-color="#5c9a48"/><stop offset="1" stop-color="#1f4d26"/></radialGradient>
    <rect width="100%" height="100%" fill="#84a350"/>${repeat(120, tuft)}
    <g fill="none"><path d="M0 520C300 560 420 430 620 440S980 400 1200 300" stroke="#c4a66a" stroke-width="58"/>
    <path d="${river}" stroke="#cdbf8c" stroke-width="118"/><path d="${river}" stroke="#3f86ad" stroke-width="92"/>
    <path d="${river}" stroke="#67aacb" stroke-width="36"/></g>
    <rect x="530" y="405" width="170" height="70" fill="#8a6238" stroke="#4d341a" stroke-width="6"/>
    <rect x="930" y="70" width="180" height="150" fill="#a8a294" stroke="#57534b" stroke-width="20" stroke-dasharray="240 40"/>
    ${repeat(30, tree)}
    <g stroke="#000" opacity=".25">${repeat(COLUMNS + 1, (x) => `<path d="M${MARGIN + x * SQUARE} 0V${HEIGHT}"/>`)}
    ${repeat(ROWS + 1, (y) => `<path d="M0 ${MARGIN + y * SQUARE}H${WIDTH}"/>`)}</g>
    <rect width="100%" height="100%" fill="none" stroke="#e8dcb8" stroke-width="${2 * MARGIN}"/></svg>`);
}

/** A helmeted head. */
export function paintedFace() {
  return png(`<svg xmlns="http://www.w3.org/2000/svg" width="200" height="240">
    <rect width="200" height="240" fill="#3b3350"/><ellipse cx="100" cy="130" rx="58" ry="72" fill="#e0ac82"/>
    <path d="M36 116a64 74 0 0 1 128 0h-56v30h-16v-30z" fill="#b9c0c8"/><path d="M48 160q52 110 104 0q-52 30-104 0" fill="#a4501f"/>
    <circle cx="74" cy="130" r="7"/><circle cx="126" cy="130" r="7"/></svg>`);
}
