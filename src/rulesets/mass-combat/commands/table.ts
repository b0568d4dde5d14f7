import type { InputIn } from '../../../commands/table.ts';
import { BATTLE_COMMANDS } from './battles.ts';
import { COLONY_COMMANDS } from './colonies.ts';
import { COMMANDER_COMMANDS } from './commanders.ts';
import { GROUND_COMMANDS } from './ground.ts';
import { HOUSE_RULE_COMMANDS } from './house-rules.ts';
import { LIBRARY_COMMANDS } from './library.ts';
import { MAP_COMMANDS } from './map.ts';
import { MARCHING_COMMANDS } from './marching.ts';
import { ORDER_COMMANDS } from './orders.ts';
import { PETITION_COMMANDS } from './petitions.ts';
import { PIECE_COMMANDS } from './pieces.ts';
import { PLACE_COMMANDS } from './places.ts';
import { PLAYER_COMMANDS } from './players.ts';
import { RAISING_COMMANDS } from './raising.ts';
import { REGROUPING_COMMANDS } from './regrouping.ts';
import { RULING_COMMANDS } from './rulings.ts';
import { SERVICE_COMMANDS } from './service.ts';
import { TREASURY_COMMANDS } from './treasury.ts';
import { TURN_COMMANDS } from './turns.ts';

/** Patterns are tried in this order, so "rename player" comes before "rename ARMY", whose name could swallow it. */
export const COMMANDS = [
  ...PLAYER_COMMANDS,
  ...PLACE_COMMANDS,
  ...COLONY_COMMANDS,
  ...PETITION_COMMANDS,
  ...TREASURY_COMMANDS,
  ...COMMANDER_COMMANDS,
  ...RAISING_COMMANDS,
  ...REGROUPING_COMMANDS,
  ...MARCHING_COMMANDS,
  ...SERVICE_COMMANDS,
  ...RULING_COMMANDS,
  ...BATTLE_COMMANDS,
  ...GROUND_COMMANDS,
  ...PIECE_COMMANDS,
  ...TURN_COMMANDS,
  ...ORDER_COMMANDS,
  ...MAP_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...HOUSE_RULE_COMMANDS,
];

export type Command = InputIn<typeof COMMANDS>;
