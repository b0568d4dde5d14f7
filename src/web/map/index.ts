export { type Grid, outlineOf, type Place, type Point } from '../../tabletop/grid.ts';
export { BattleMap, type Highlight } from './battle-map.tsx';
export { initialsOf, sideColour, Token } from './token.tsx';
