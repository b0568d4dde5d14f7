import { REFEREE_ONLY } from '../../../../engine/notice.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { joinWords } from '../../../../language/text.ts';
import { readGivenName } from '../../basics/given-names.ts';
import { warlordAt } from '../../basics/warlords.ts';
import { provinceNumber, provinceTitle } from '../../realm/provinces.ts';
import { addWarlord, openSeat, requireFreeName, seatNumber, sortTraits } from '../../realm/setup.ts';
import type { Warlord, World } from '../../state.ts';
import { ROLES } from '../../war/conflicts.ts';
import type { EditOf } from '../edit.ts';
import { inPublic, type Ruling } from './ruling.ts';
import { callOff, leaveSide } from './wars.ts';

export function addSeat(world: World): Ruling {
  return { text: `Seat ${openSeat(world)} is open.`, audience: REFEREE_ONLY };
}

export function closeSeat(world: World, { seat }: EditOf<'close seat'>): Ruling {
  if (!world.openSeats.includes(seat)) refuse(`Seat ${seat} is not open.`);
  world.openSeats = world.openSeats.filter((open) => open !== seat);
  return { text: `Seat ${seat} is closed.`, audience: REFEREE_ONLY };
}

export function seatWarlord(world: World, edit: EditOf<'add warlord'>): Ruling {
  if (world.phase === 'over') refuse('The game is over.');
  requireFreeHandles(world, edit.handles ?? []);
  const homeName = edit.homeName === undefined ? undefined : readGivenName(edit.homeName);
  const { name, traits, provinces } = addWarlord(world, { ...edit, name: readGivenName(edit.name), homeName });
  const homes = provinces.map((home) => `${provinceTitle(home)} (${home.terrain})`);
  return inPublic(`${name} (${traits.join(', ')}) takes a seat, and holds ${joinWords(homes)}.`);
}

/** The seat opens again, so that its player can make another warlord. */
export function removeWarlord(world: World, { seat }: EditOf<'remove warlord'>): Ruling {
  const { name } = warlordAt(world, seat);
  if (world.phase !== 'setup') refuse(`The game has started, so retire ${name} instead.`);
  leaveWars(world, seat);
  world.warlords = world.warlords.filter((warlord) => warlord.seat !== seat);
  world.questions = world.questions.filter((question) => question.seat !== seat);
  for (const other of world.warlords) {
    other.standingOrders = other.standingOrders.filter((order) => order.type !== 'trade' || order.partner !== seat);
  }
  world.openSeats = [...world.openSeats, seat].sort((a, b) => seatNumber(a) - seatNumber(b));
  const numbers = world.warlords.flatMap(({ provinces }) => provinces.map(({ id }) => provinceNumber(id)));
  world.provincesMade = numbers.reduce((highest, number) => Math.max(highest, number), 0);
  return inPublic(`${name} is removed, and seat ${seat} is open.`);
}

export function setWarlord(world: World, { seat, name, traits, handles, kingdom }: EditOf<'set warlord'>): Ruling {
  const warlord = warlordAt(world, seat);
  const was = warlord.name;
  const changes: string[] = [];
  if (name !== undefined) {
    warlord.name = readGivenName(name);
    requireFreeName(world, warlord.name, seat);
    changes.push(`is now called ${warlord.name}`);
  }
  if (traits) {
    warlord.traits = sortTraits(world.pack, traits);
    changes.push(`now has the traits ${joinWords(warlord.traits)}`);
  }
  if (kingdom !== undefined) {
    warlord.kingdom = kingdom === null ? null : readGivenName(kingdom);
    changes.push(`now rules ${warlord.kingdom ?? 'no kingdom'}`);
  }
  if (handles) {
    requireFreeHandles(world, handles, warlord);
    warlord.handles = handles;
    changes.push(handles.length > 0 ? `posts as ${joinWords(handles, 'or')}` : 'has no forum name');
  }
  if (changes.length === 0) refuse(`Say what changes for ${was}.`);
  return { text: `${was} ${joinWords(changes)}.`, audience: handles ? [seat] : 'public' };
}

/** The realm is kept as it stands, so that the warlord can be reinstated or the land given away. */
export function retire(world: World, { seat }: EditOf<'retire'>): Ruling {
  const warlord = warlordAt(world, seat);
  if (warlord.retired) refuse(`${warlord.name} has already retired.`);
  warlord.retired = true;
  warlord.filing = null;
  leaveWars(world, seat);
  return inPublic(`${warlord.name} retires from the game.`);
}

export function reinstate(world: World, { seat }: EditOf<'reinstate'>): Ruling {
  const warlord = warlordAt(world, seat);
  if (!warlord.retired) refuse(`${warlord.name} has not retired.`);
  warlord.retired = false;
  return inPublic(`${warlord.name} returns to the game.`);
}

function leaveWars(world: World, seat: string): void {
  callOff(world, (conflict) => ROLES.some((role) => conflict[role].leader === seat));
  for (const conflict of world.conflicts) leaveSide(conflict, seat);
}

/** A pasted post is filed by its author's forum name, so no two seats may share one. */
function requireFreeHandles(world: World, handles: string[], owner?: Warlord): void {
  for (const handle of handles) {
    const alike = (other: string): boolean => other.toLowerCase() === handle.toLowerCase();
    const rival = world.warlords.find((warlord) => warlord.seat !== owner?.seat && warlord.handles.some(alike));
    if (rival) refuse(`${handle} already posts for ${rival.name}.`);
  }
}
