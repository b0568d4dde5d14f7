import { z } from 'zod';
import { amendOrdersSchema } from '../../engine/amendments.ts';
import { line } from '../../engine/blocks.ts';
import { PUBLIC } from '../../engine/notice.ts';
import type { Actor, SeatId } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import type { RuleContext } from '../../engine/ruleset.ts';
import { joinWords } from '../../language/text.ts';
import { withPackFile } from '../../packs/file.ts';
import { houseRulesCommand } from '../../packs/format.ts';
import { readGivenName } from './basics/given-names.ts';
import { fileForComputers } from './bots/filing.ts';
import { nameSchema } from './content/values.ts';
import { changeRules, houseRulesSchema } from './house-rules/change.ts';
import { updateMap } from './map/update.ts';
import { givenNameSchema } from './order.ts';
import { addWarlord } from './realm/setup.ts';
import { applyEdit } from './referee/apply.ts';
import { editSchema } from './referee/edit.ts';
import { readRefereeCommand } from './referee/read.ts';
import { REPORTS } from './reports/reports.ts';
import { amendOrders } from './seats/amending.ts';
import { fileOrders, fileOrdersSchema, readPost } from './seats/filing.ts';
import type { World } from './state.ts';
import { resolve } from './turn/turn.ts';

const takeSeatSchema = z.object({
  type: z.literal('take seat'),
  name: givenNameSchema,
  traits: z.array(nameSchema).max(2),
  terrain: nameSchema.optional(),
  homeName: givenNameSchema.optional(),
});

export const commandSchema = z.discriminatedUnion('type', [
  fileOrdersSchema,
  amendOrdersSchema,
  takeSeatSchema,
  z.object({ type: z.literal('resolve') }),
  houseRulesSchema,
  editSchema,
]);
export type Command = z.infer<typeof commandSchema>;

/** The everyday commands that touch little. Each is stored as a patch, and any other as the whole game. */
const SMALL = new Set<Command['type']>([
  'file orders',
  'amend orders',
  'narrate',
  'give',
  'take',
  'set stock',
  'set resource',
  'set units',
  'set points',
  'add points',
  'place',
  'remove building',
  'set pillaged',
  'set timer',
  'verdict',
  'veto',
  'lift veto',
  'rewrite',
  'accept',
  'dismiss',
  'teach',
  'forget phrase',
  'clear orders',
]);

export function isSweeping({ type }: Command): boolean {
  return !SMALL.has(type);
}

/** A pack on one line, which lets a script carry its own rules. */
const INLINE_PACK = /^\s*house rules:?\s*(\{.*)$/is;

export function readCommand(world: World, actor: Actor, text: string): Command {
  if (actor.role === 'player') return readPost(world, actor.seat, { text });
  const pack = INLINE_PACK.exec(text)?.[1];
  if (pack === undefined) return readRefereeCommand(world, text);
  return withPackFile({ name: 'house rules', text: pack }, houseRulesCommand);
}

export function applyCommand(world: World, actor: Actor, command: Command, context: RuleContext): void {
  if (command.type === 'file orders') fileOrders(world, seatOf(actor), command);
  else if (command.type === 'amend orders') amendOrders(world, seatOf(actor), command.amendments);
  else if (command.type === 'take seat') takeSeat(world, seatOf(actor), command, context);
  else if (actor.role !== 'referee') refuse('Only the referee may do that.');
  else if (command.type === 'resolve') resolveWithComputers(world, context);
  else if (command.type === 'house rules') changeRules(world, command.changes, context);
  else applyEdit(world, command, context);
  // Any command but a filing may have brought land or units, or taken them away.
  if (command.type !== 'file orders' && command.type !== 'amend orders') updateMap(world);
}

function resolveWithComputers(world: World, context: RuleContext): void {
  fileForComputers(world);
  resolve(world, context, REPORTS);
}

function seatOf(actor: Actor): SeatId {
  return actor.role === 'player' ? actor.seat : refuse('That is done from a seat. Say which player you act for.');
}

function takeSeat(world: World, seat: SeatId, newcomer: z.infer<typeof takeSeatSchema>, context: RuleContext): void {
  if (world.phase === 'over') refuse('The game is over.');
  const homeName = newcomer.homeName && readGivenName(newcomer.homeName);
  const { name, traits } = addWarlord(world, { ...newcomer, name: readGivenName(newcomer.name), homeName, seat });
  context.tell(PUBLIC, { topic: 'seat', blocks: [line(`${name} takes a seat, as ${joinWords(traits)}.`)] });
}
