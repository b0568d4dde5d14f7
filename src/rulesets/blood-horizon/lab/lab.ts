import type { Lab } from '../../../engine/lab.ts';
import type { Pack } from '../content/schema.ts';
import { type Design, designSchema, presetVariant } from './experiment.ts';
import { type Findings, findingsOf, findingsSchema } from './findings.ts';
import { surveyGames } from './survey.ts';
import { addTally, newTally, type Tally } from './tally.ts';

export const lab: Lab<Design, Pack, Tally, Findings> = {
  designSchema,
  findingsSchema,
  playerTurns: ({ warlords, turns }) => warlords * turns,
  preset: presetVariant,
  play: surveyGames,
  newTally,
  addTally,
  findings: findingsOf,
};
