import { line } from '../../../engine/blocks.ts';
import type { Table } from '../../../engine/ruleset.ts';
import { warlordAt } from '../rules/warlords.ts';
import type { World } from '../state.ts';
import type { Edit, EditOf } from './edit.ts';
import { addComputer, cover, setComputer } from './edits/computers.ts';
import { answer, applyPreset, changeSetting, end, narrate, start } from './edits/game.ts';
import { changePoints, give, setResource, setStock, setUnits, take } from './edits/holdings.ts';
import { clearOrders, instruct, liftVeto, rewrite, veto } from './edits/orders.ts';
import { giveProvince, place, removeBuilding, setPillaged, setProvince } from './edits/provinces.ts';
import type { Ruling } from './edits/ruling.ts';
import { addSeat, closeSeat, reinstate, removeWarlord, retire, seatWarlord, setWarlord } from './edits/seats.ts';
import { chooseDiscovery, schedule, scheduleDiscovery, setTimer } from './edits/timers.ts';
import { cancelBattle, giveVerdict, setBattleTurn, setSide, startWar } from './edits/wars.ts';

type Editor<Group extends Edit> = (world: World, edit: Group, table: Table) => Ruling;

/** Makes the change and logs it. A refusal may leave the world half changed, so the caller works on a copy or a draft. */
export function applyEdit(world: World, edit: Edit, table: Table): void {
  if (Array.isArray(edit.audience)) for (const seat of edit.audience) warlordAt(world, seat);
  const editor = EDITORS[edit.type] as Editor<Edit>;
  const { text, audience } = editor(world, edit, table);
  const paragraphs = text.split(/\s*\n\s*/).map((paragraph) => line(paragraph));
  const reason = edit.reason === undefined ? [] : [line(`Reason: ${edit.reason}`, 'aside')];
  const topic = edit.type === 'narrate' ? 'story' : 'ruling';
  table.tell(edit.audience ?? audience, { topic, blocks: [...paragraphs, ...reason] });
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
  'start war': startWar,
  'set battle turn': setBattleTurn,
  'set side': setSide,
  'cancel battle': cancelBattle,
  verdict: giveVerdict,
  veto,
  'lift veto': liftVeto,
  rewrite,
  'clear orders': clearOrders,
  instruct,
};
