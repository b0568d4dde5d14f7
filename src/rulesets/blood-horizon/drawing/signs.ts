import {
  mdiAnvil,
  mdiBank,
  mdiCastle,
  mdiChessRook,
  mdiFire,
  mdiHome,
  mdiHomeOff,
  mdiRoadVariant,
  mdiSack,
  mdiStorefront,
  mdiSwordCross,
  mdiTent,
  mdiWall,
} from '@mdi/js';
import type { Look } from '../content/schema.ts';
import type { BuildingMark, Front } from './picture.ts';

/** A filled path in a square of side 24, and what the key calls it. */
interface Sign {
  label: string;
  d: string;
}

export const BUILDING_SIGNS: Record<BuildingMark, Sign> = {
  fortress: { label: 'Fortress', d: mdiCastle },
  stronghold: { label: 'Stronghold', d: mdiChessRook },
  road: { label: 'Road', d: mdiRoadVariant },
  market: { label: 'Market', d: mdiStorefront },
  learning: { label: 'Culture or science', d: mdiBank },
  camp: { label: 'Levies', d: mdiTent },
  wall: { label: 'Defences', d: mdiWall },
  works: { label: 'Works', d: mdiAnvil },
  yield: { label: 'Income', d: mdiSack },
  house: { label: 'Other building', d: mdiHome },
  pillaged: { label: 'Pillaged', d: mdiHomeOff },
};

export const FRONT_SIGNS: Record<Front['kind'], Sign> = {
  war: { label: 'War', d: mdiSwordCross },
  raid: { label: 'Raid', d: mdiFire },
};

/** Colour says whose a province is, so its terrain is told by these alone. They are lines, drawn about (0, 0). */
export const TERRAIN_SIGNS: Record<Look, string> = {
  plain: 'M-5 3h10M0 3v-6M-1.5 3l-3-4.5M1.5 3l3-4.5',
  ruins: 'M-8 5h16M-6 5v-6l2.5 1.5V5M-1.5 5V-6l2 2l2-.5V5M4.5 5V1l2 1v3',
  hills: 'M-9 4l6-9l5.5 9M.5 .5l3-4L9 4M-3-5l-.5 5',
  desert: 'M-8 1q4-5 8 0M-1 4q4.5-5.5 9 0',
  forest: 'M-4 6V3M-8 3l4-8l4 8zM4.5 6V3M1 3l3.5-7L8 3z',
  marsh: 'M-8 5h6M1 5h7M-4 2h9M-1 2v-6M2 2l1-5',
  water: 'M-8-1q2-3 4 0t4 0t4 0t4 0M-8 4q2-3 4 0t4 0t4 0t4 0',
};
