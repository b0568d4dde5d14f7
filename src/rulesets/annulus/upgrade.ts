import { refuse } from '../../engine/refusal.ts';
import { type AnnulusState, stateSchema } from './state.ts';

export const STATE_VERSION = 2;

/** All that version 1 lacks has a default in the schema. */
export function upgrade(state: unknown, version: number): AnnulusState {
  if (version !== 1) refuse(`Muster never wrote version ${version} of an Annulus campaign.`);
  return stateSchema.safeParse(state).data ?? refuse('This is not the state of an Annulus campaign.');
}
