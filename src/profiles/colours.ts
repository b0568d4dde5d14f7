// Colours are written as #rrggbb.

const [BLACK, WHITE] = ['#000000', '#ffffff'];

/** Text of these luminances has a contrast of 4.5 to 1 on a pale page and on a dark one. */
const [MAX_ON_LIGHT, MIN_ON_DARK] = [0.14, 0.3];

/** `share` of the way from one colour to the other. */
export function mix(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const mixed = channelsOf(from).map((start, index) => Math.round(start + ((ends[index] ?? 0) - start) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** From 0 for black to 1 for white, as WCAG defines it. */
export function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((value) => value / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A player may choose any colour, so it is darkened or lightened until it can be read in each theme. */
export function readableShades(colour: string): [onLight: string, onDark: string] {
  return [
    shaded(colour, BLACK, (luminance) => luminance <= MAX_ON_LIGHT),
    shaded(colour, WHITE, (luminance) => luminance >= MIN_ON_DARK),
  ];
}

function shaded(colour: string, towards: string, isEnough: (luminance: number) => boolean): string {
  let shade = colour;
  while (!isEnough(luminanceOf(shade))) shade = mix(shade, towards, 0.06);
  return shade;
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}
