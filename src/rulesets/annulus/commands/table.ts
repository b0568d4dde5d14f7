import type { InputIn } from '../../../commands/table.ts';
import { ACTION_COMMANDS } from './actions.ts';
import { ATTACK_COMMANDS } from './attacks.ts';
import { BASE_COMMANDS } from './bases.ts';
import { FIGHT_COMMANDS } from './fights.ts';
import { HOUSE_RULE_COMMANDS } from './house-rules.ts';
import { LIBRARY_COMMANDS } from './library.ts';
import { LOAD_COMMANDS } from './loads.ts';
import { MAP_COMMANDS } from './map.ts';
import { PLAYER_COMMANDS } from './players.ts';
import { ROSTER_COMMANDS } from './roster.ts';
import { RULING_COMMANDS } from './rulings.ts';
import { SESSION_COMMANDS } from './sessions.ts';
import { STAT_BLOCK_COMMANDS } from './stat-blocks.ts';
import { SUPPLY_COMMANDS } from './supplies.ts';
import { TURN_COMMANDS } from './turns.ts';

/** Patterns are tried in this order. */
export const COMMANDS = [
  ...BASE_COMMANDS,
  ...STAT_BLOCK_COMMANDS,
  ...ROSTER_COMMANDS,
  ...SUPPLY_COMMANDS,
  ...LOAD_COMMANDS,
  ...SESSION_COMMANDS,
  ...FIGHT_COMMANDS,
  ...TURN_COMMANDS,
  ...MAP_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...ACTION_COMMANDS,
  ...ATTACK_COMMANDS,
  ...RULING_COMMANDS,
  ...PLAYER_COMMANDS,
  ...HOUSE_RULE_COMMANDS,
];

export type Command = InputIn<typeof COMMANDS>;
