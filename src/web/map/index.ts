export { BattleMap, type Highlight } from './battle-map.tsx';
export { type Grid, outlineOf, type Place, type Point } from './grid.ts';
export { initialsOf, sideColour, Token } from './token.tsx';
