export { BattleMap, type Highlight } from './battle-map.tsx';
export type { Grid, Place, Point } from './grid.ts';
export { initialsOf, sideColour, Token } from './token.tsx';
