import type { HouseRules } from '../../../engine/house-rules.ts';
import { PACK_FORMAT } from '../content/format.ts';
import type { World } from '../state.ts';
import { latestPack } from './change.ts';
import { outlooks } from './impact.ts';

export const houseRules: HouseRules<World> = {
  format: PACK_FORMAT,
  latest: latestPack,
  isWaiting: ({ nextPack }) => nextPack !== null,
  outlooks,
};
