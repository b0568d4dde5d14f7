import type { Command } from 'commander';
import { addArmyCommand } from './army.ts';
import { addArmyOddsCommand } from './army-odds.ts';
import { addOddsCommands } from './odds.ts';
import { addSimulateCommand } from './simulate.ts';
import { addSquadCommands } from './squad.ts';

/** Each game's own commands. Every run of `muster` loads these, so each imports its rules inside its action. */
export const GAME_COMMANDS: readonly ((program: Command) => void)[] = [
  addOddsCommands,
  addArmyCommand,
  addArmyOddsCommand,
  addSquadCommands,
  addSimulateCommand,
];
