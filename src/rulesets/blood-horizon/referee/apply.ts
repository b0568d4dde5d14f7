import { line } from '../../../engine/blocks.ts';
import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { warlordAt } from '../basics/warlords.ts';
import type { World } from '../state.ts';
import { type Edit, type EditOf, editSchema } from './edit.ts';
import { answer, forgetPrecedent } from './edits/answers.ts';
import { addComputer, cover, setComputer } from './edits/computers.ts';
import { cancelEvent, changeTurnLength, playEvent } from './edits/events.ts';
import { applyPreset, changeSetting, end, narrate, start } from './edits/game.ts';
import { changePoints, give, setResource, setStock, setUnits, take } from './edits/holdings.ts';
import { moveProvince, redrawMap, setBorder, station } from './edits/map.ts';
import { clearOrders, instruct, liftVeto, rewrite, veto } from './edits/orders.ts';
import { accept, dismiss, forgetPhrase, teach } from './edits/proposals.ts';
import { giveProvince, place, removeBuilding, setPillaged, setProvince } from './edits/provinces.ts';
import type { Ruling } from './edits/ruling.ts';
import { addSeat, closeSeat, reinstate, removeWarlord, retire, seatWarlord, setWarlord } from './edits/seats.ts';
import { chooseDiscovery, schedule, scheduleDiscovery, setTimer } from './edits/timers.ts';
import { cancelBattle, giveVerdict, setBattleTurn, setSide, startWar } from './edits/wars.ts';
import { readRefereeCommand } from './read.ts';

type Editor<Group extends Edit> = (world: World, edit: Group, context: RuleContext) => Ruling;

/** Makes the change and logs it. A refusal may leave the world half changed, so the caller works on a copy or a draft. */
export function applyEdit(world: World, edit: Edit, context: RuleContext): void {
  if (Array.isArray(edit.audience)) for (const seat of edit.audience) warlordAt(world, seat);
  const editor = EDITORS[edit.type] as Editor<Edit>;
  // Read before any roll, so that a slip in one shows whichever way the dice fall.
  if (edit.type === 'answer') for (const effect of edit.effects?.filter(Boolean) ?? []) readEffect(world, effect);
  const { text, audience, sequel = [] } = editor(world, edit, context);
  const paragraphs = text.split(/\s*\n\s*/).map((paragraph) => line(paragraph));
  const reason = edit.reason === undefined ? [] : [line(`Reason: ${edit.reason}`, 'aside')];
  const topic = edit.type === 'narrate' ? 'story' : 'ruling';
  context.tell(edit.audience ?? audience, { topic, blocks: [...paragraphs, ...reason] });
  for (const effect of sequel) applyEdit(world, readEffect(world, effect), context);
}

function readEffect(world: World, text: string): Edit {
  const command = attempt(() => readRefereeCommand(world, text));
  if (command instanceof Refusal) refuse(`The effect "${text}" cannot be read. ${command.message}`);
  const { data: edit } = editSchema.safeParse(command);
  const isAllowed = edit && !['answer', 'start', 'end game'].includes(edit.type);
  return isAllowed ? edit : refuse(`"${text}" cannot be the effect of a ruling.`);
}

const EDITORS: { [Type in Edit['type']]: Editor<EditOf<Type>> } = {
  'open seat': addSeat,
  'close seat': closeSeat,
  'add warlord': seatWarlord,
  'remove warlord': removeWarlord,
  'set warlord': setWarlord,
  retire,
  reinstate,
  'add computer': addComputer,
  'set computer': setComputer,
  cover,
  start,
  'end game': end,
  setting: changeSetting,
  preset: applyPreset,
  narrate,
  answer,
  'forget precedent': forgetPrecedent,
  'play event': playEvent,
  'cancel event': cancelEvent,
  'turn length': changeTurnLength,
  give,
  take,
  'set stock': setStock,
  'set resource': setResource,
  'set units': setUnits,
  'set points': changePoints,
  'add points': changePoints,
  'give province': giveProvince,
  'set province': setProvince,
  place,
  'remove building': removeBuilding,
  'set pillaged': setPillaged,
  schedule,
  'schedule discovery': scheduleDiscovery,
  'set timer': setTimer,
  'next discovery': chooseDiscovery,
  station,
  'set border': setBorder,
  'move province': moveProvince,
  'redraw map': redrawMap,
  'start war': startWar,
  'set battle turn': setBattleTurn,
  'set side': setSide,
  'cancel battle': cancelBattle,
  verdict: giveVerdict,
  veto,
  'lift veto': liftVeto,
  rewrite,
  accept,
  dismiss,
  teach,
  'forget phrase': forgetPhrase,
  'clear orders': clearOrders,
  instruct,
};
