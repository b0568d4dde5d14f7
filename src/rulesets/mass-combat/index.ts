import type { Ruleset } from '../../engine/ruleset.ts';
import { apply, isSweeping } from './apply.ts';
import { houseRules } from './colony/house-rules.ts';
import { nextSeat } from './colony/players.ts';
import { type Command, commandSchema } from './command.ts';
import { standardPack } from './content/pack.ts';
import { expectation } from './language/expect.ts';
import { readCommand } from './language/read.ts';
import { rulebook } from './rulebook/pages.ts';
import { newWar, type War, warSchema } from './state.ts';
import { STATE_VERSION, upgrade } from './upgrade.ts';
import { known } from './view/known.ts';
import { seats, stage } from './view/table.ts';
import type { WarView } from './view/types.ts';
import { view } from './view/war.ts';

export const massCombat: Ruleset<War, Command, WarView> = {
  id: 'mass-combat',
  title: 'Mass combat',
  version: STATE_VERSION,
  stateSchema: warSchema,
  commandSchema,
  start: () => newWar(standardPack()),
  upgrade,
  read: readCommand,
  apply,
  isSweeping,
  view,
  known,
  seats,
  openSeat: (war) => ({ seat: nextSeat(war), command: { type: 'add player' } }),
  stage,
  rulebook: ({ pack }) => rulebook(pack),
  expect: expectation,
  houseRules,
};
