export { type Grid, outlineOf, type Place, type Point } from '../../tabletop/grid.ts';
export { BattleMap } from './battle-map.tsx';
export { MapSettings } from './map-settings.tsx';
export type { Highlight } from './marks.tsx';
export { PortraitButton } from './portrait.tsx';
export { LatestResults } from './results.tsx';
export { type Selection, useSelection } from './selection.ts';
export { initialsOf, sideColour, Token } from './token.tsx';
export type { Brush, MapPiece } from './tools.tsx';
