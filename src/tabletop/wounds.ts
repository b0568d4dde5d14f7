/** Each word holds above this share of full health. */
const BANDS = [
  { word: 'scratched', above: 3 / 4 },
  { word: 'hurt', above: 1 / 2 },
  { word: 'badly hurt', above: 1 / 4 },
  { word: 'barely standing', above: 0 },
] as const;

export type WoundWord = 'unhurt' | (typeof BANDS)[number]['word'] | 'beaten';

/** How a piece looks to those who may not read its figures. */
export function woundWord(health: number, full: number): WoundWord {
  if (health >= full) return 'unhurt';
  return BANDS.find(({ above }) => health > above * full)?.word ?? 'beaten';
}

/** The middle of the healths that have the same word. It stands in for the real figure in odds and on a bar. */
export function roughHealth(health: number, full: number): number {
  const place = BANDS.findIndex(({ word }) => word === woundWord(health, full));
  const band = BANDS[place];
  if (!band) return health;
  const least = Math.floor(band.above * full) + 1;
  const most = Math.min(full - 1, Math.floor((BANDS[place - 1]?.above ?? 1) * full));
  return Math.round((least + most) / 2);
}
