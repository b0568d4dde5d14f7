import { z } from 'zod';
import type { Given } from '../../../commands/command.ts';
import type { LogEntry } from '../../../commands/play.ts';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { maskerFor, piecesOf } from '../../../language/sentences.ts';
import { joinWords } from '../../../language/text.ts';
import { readGivenName } from '../basics/given-names.ts';
import { warlordAt } from '../basics/warlords.ts';
import { nameSchema } from '../content/values.ts';
import { givenNameSchema } from '../order.ts';
import { isNothing } from '../orders/slots.ts';
import type { Vocabulary } from '../orders/vocabulary.ts';
import { provinceNumber, provinceTitle } from '../realm/provinces.ts';
import { addWarlord, type Newcomer, openSeat, requireFreeName, seatNumber, sortTraits } from '../realm/setup.ts';
import { homeOptions, TRAIT_KINDS, traitOptions } from '../rulebook/options.ts';
import type { Warlord, World } from '../state.ts';
import { leaveSide, ROLES } from '../war/conflicts.ts';
import { editsIn, inPublic, seated } from './edit.ts';
import { chosenWarlord, field, newSeat, seat, vacantSeat } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';
import { callOff } from './wars.ts';

const edit = editsIn('Seats', {
  ...REFEREE_SLOTS,
  newcomer: readNewcomer,
  handles: (text: string) => (isNothing(text) ? [] : text.split(/ ?, ?/).filter((handle) => handle !== '')),
});

const handles = z.array(z.string().trim().min(1).max(100)).max(20);
const traits = field(z.array(nameSchema).max(10), {
  control: 'traits',
  initial: (at) =>
    chosenWarlord(at)?.traits ?? TRAIT_KINDS.map((kind) => traitOptions(at.view.world.pack, kind)[0]?.value ?? ''),
});

const NEWCOMER = {
  name: givenNameSchema,
  traits,
  terrain: field(nameSchema, {
    label: 'Home',
    options: ({ view }) => homeOptions(view.world.pack),
    initial: ({ view }) => view.world.pack.start.terrain,
  }).optional(),
  homeName: field(givenNameSchema, { label: 'Home’s name (optional)' }).optional(),
  handles: field(handles, { label: 'Forum or Discord names (optional)' }).optional(),
  seat: newSeat,
};

export const SEAT_EDITS = [
  edit({
    type: 'add warlord',
    title: 'Add a warlord',
    help: 'Seats a warlord. Typed, a newcomer is a name and two traits, and then optionally a home terrain and a name for the home.',
    fields: NEWCOMER,
    lasting: true,
    typed: (say) => [
      say('add warlord|latecomer {newcomer} [in seat {seat}]', ({ newcomer, seat }) => ({ ...newcomer, seat })),
    ],
    apply: ({ game: world }, edit) => seatWarlord(world, edit),
  }),
  edit({
    type: 'set warlord',
    title: 'Change a warlord',
    help: 'Changes only what it names. Handles are the forum names by which a pasted thread is split.',
    fields: {
      seat,
      name: field(givenNameSchema, { initial: (at) => chosenWarlord(at)?.name }).optional(),
      traits: traits.optional(),
      handles: field(handles, {
        label: 'Forum or Discord names',
        initial: (at) => chosenWarlord(at)?.handles,
      }).optional(),
      kingdom: field(givenNameSchema.nullable(), { initial: (at) => chosenWarlord(at)?.kingdom }).optional(),
    },
    lasting: true,
    typed: (say) => [
      say('set {warlord} name [to] {name}', seated),
      say('rename {warlord} to|as {name}', seated),
      say('set {warlord} traits [to] {traits}', seated),
      say('set {warlord} handles|handle [to] {handles}', seated),
      say('set {warlord} kingdom [to] {name}', ({ warlord, name }) => ({
        seat: warlord,
        kingdom: isNothing(name) ? null : name,
      })),
    ],
    apply({ game: world }, { seat, name, traits, handles, kingdom }) {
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
    },
  }),
  edit({
    type: 'open seat',
    title: 'Open a seat',
    help: 'Adds a seat that a player fills from their link.',
    fields: {},
    lasting: true,
    typed: (say) => [say('open [a] seat')],
    apply: ({ game: world }) => ({ text: `Seat ${openSeat(world)} is open.`, audience: REFEREE_ONLY }),
  }),
  edit({
    type: 'close seat',
    title: 'Close a seat',
    help: 'Takes away a seat that nobody has filled.',
    fields: { seat: vacantSeat },
    lasting: true,
    typed: (say) => [say('close seat {seat}')],
    apply({ game: world }, { seat }) {
      if (!world.openSeats.includes(seat)) refuse(`Seat ${seat} is not open.`);
      world.openSeats = world.openSeats.filter((open) => open !== seat);
      return { text: `Seat ${seat} is closed.`, audience: REFEREE_ONLY };
    },
  }),
  edit({
    type: 'remove warlord',
    title: 'Remove a warlord',
    help: 'Only before the game starts. The seat opens again, so that its player can make another warlord.',
    fields: { seat },
    lasting: true,
    typed: (say) => [say('remove warlord {warlord}', seated)],
    apply({ game: world }, { seat }) {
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
    },
  }),
  edit({
    type: 'retire',
    title: 'Retire a warlord',
    help: 'Calls off their wars. The realm is kept as it stands, so that they can be reinstated or the land given away.',
    fields: { seat },
    typed: (say) => [say('retire {warlord}', seated)],
    apply({ game: world }, { seat }) {
      const warlord = warlordAt(world, seat);
      if (warlord.retired) refuse(`${warlord.name} has already retired.`);
      warlord.retired = true;
      warlord.filing = null;
      leaveWars(world, seat);
      return inPublic(`${warlord.name} retires from the game.`);
    },
  }),
  edit({
    type: 'reinstate',
    title: 'Reinstate a warlord',
    help: 'Brings a retired warlord back.',
    fields: { seat },
    typed: (say) => [say('reinstate {warlord}', seated)],
    apply({ game: world }, { seat }) {
      const warlord = warlordAt(world, seat);
      if (!warlord.retired) refuse(`${warlord.name} has not retired.`);
      warlord.retired = false;
      return inPublic(`${warlord.name} returns to the game.`);
    },
  }),
];

export function seatWarlord(world: World, edit: Given<typeof NEWCOMER>): LogEntry {
  if (world.phase === 'over') refuse('The game is over.');
  requireFreeHandles(world, edit.handles ?? []);
  const homeName = edit.homeName === undefined ? undefined : readGivenName(edit.homeName);
  const { name, traits, provinces } = addWarlord(world, { ...edit, name: readGivenName(edit.name), homeName });
  const homes = provinces.map((home) => `${provinceTitle(home)} (${home.terrain})`);
  return inPublic(`${name} (${traits.join(', ')}) takes a seat, and holds ${joinWords(homes)}.`);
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

/** "Ash, Buzzards, Builder, Scorched Hills, Rust Hollow", of which the last two may be left out. */
function readNewcomer(text: string, { traits, terrains }: Vocabulary): Newcomer {
  const fields = piecesOf(maskerFor([])(text), / ?, ?/g).map(({ start, end }) => text.slice(start, end));
  const [name, first, second, terrain, homeName, extra] = fields;
  if (!name || !first || !second || extra)
    refuse('Write "add warlord NAME, FACTION TRAIT, WARLORD TRAIT, TERRAIN, HOME NAME". The last two may be left out.');
  return {
    name: readGivenName(name),
    traits: [traits.read(first), traits.read(second)],
    terrain: terrain && terrains.read(terrain),
    homeName: homeName && readGivenName(homeName),
  };
}
