import type { PackFormat } from '../../../engine/house-rules.ts';
import { faultsIn } from './faults.ts';
import { standardPack } from './pack.ts';
import { type Pack, packSchema } from './schema.ts';

export const PACK_FORMAT: PackFormat<Pack> = {
  rules: 'blood-horizon',
  schema: packSchema,
  standard: standardPack,
  faultsIn,
};
