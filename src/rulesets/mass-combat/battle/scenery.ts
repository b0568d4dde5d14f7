import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { counted } from '../../../language/text.ts';
import { news } from '../colony/news.ts';
import type { CommandOf } from '../command.ts';
import { entryNamed, openGround } from '../content/lookup.ts';
import type { War } from '../state.ts';
import { unitOnMap } from './conduct.ts';
import { fieldOf } from './field.ts';
import { isOnField } from './ground.ts';
import { type Square, squareName } from './squares.ts';
import type { Battle } from './state.ts';

function namesOnField(battle: Battle, squares: Square[]): string[] {
  const outside = squares.find((square) => !isOnField(battle, square));
  if (outside) refuse(`${squareName(outside)} is off the map, which is ${battle.width} by ${battle.height}.`);
  return [...new Set(squares.map(squareName))];
}

function describeSquares(names: string[]): string {
  return names.length > 4 ? counted(names.length, 'square') : names.join(', ');
}

export function paint({ pack }: War, battle: Battle, command: CommandOf<'paint'>, context: RuleContext): void {
  const { name } = entryNamed(pack, 'terrains', command.terrain);
  const squares = namesOnField(battle, command.squares);
  for (const square of squares) {
    if (name === openGround(pack).name) delete battle.terrain[square];
    else battle.terrain[square] = name;
  }
  if (battle.phase !== 'setup') {
    context.tell(PUBLIC, news('battle', `The referee paints ${name} on ${describeSquares(squares)}.`));
  }
}

export function fortify({ pack }: War, battle: Battle, command: CommandOf<'fortify'>, context: RuleContext): void {
  const { defense = pack.settings.fortificationDefense } = command;
  const squares = namesOnField(battle, command.squares);
  for (const square of squares) {
    if (defense === 0) delete battle.forts[square];
    else battle.forts[square] = defense;
  }
  const text = `The referee sets a Defense of ${defense} on ${describeSquares(squares)}.`;
  if (battle.phase !== 'setup') context.tell(PUBLIC, news('battle', text));
}

export function setCondition(war: War, battle: Battle, command: CommandOf<'condition'>, context: RuleContext): void {
  const { name } = entryNamed(war.pack, 'conditions', command.name);
  if (command.army !== undefined && command.side !== undefined) refuse('Name an army or a side, not both.');
  const unit = command.army === undefined ? undefined : unitOnMap(fieldOf(war, battle), command.army);
  const holder = unit?.piece ?? (command.side === undefined ? battle : battle.sides[command.side]);
  if (holder.conditions.includes(name) === command.on) {
    refuse(`${name} is ${command.on ? 'already' : 'not'} set for ${holder.name}.`);
  }
  holder.conditions = command.on ? [...holder.conditions, name] : holder.conditions.filter((each) => each !== name);
  const text = `${name} ${command.on ? 'is set' : 'is lifted'} for ${holder.name}.`;
  context.tell(battle.phase === 'setup' ? REFEREE_ONLY : PUBLIC, news('battle', text));
}
