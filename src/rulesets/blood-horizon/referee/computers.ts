import { labelled } from '../../../commands/fields.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Lexicon } from '../../../language/names.ts';
import { joinWords } from '../../../language/text.ts';
import { requireUnderWay } from '../basics/calendar.ts';
import { isPlaying, warlordAt } from '../basics/warlords.ts';
import { newComputer } from '../bots/newcomer.ts';
import { givenNameSchema } from '../order.ts';
import {
  type Computer,
  LEVELS,
  type Level,
  levelSchema,
  TEMPERAMENTS,
  type Temperament,
  temperamentSchema,
} from '../state.ts';
import { editsIn, inPrivate, inPublic, seated } from './edit.ts';
import { chosenWarlord, field, newSeat, seat } from './fields.ts';
import { seatWarlord } from './seats.ts';
import { REFEREE_SLOTS } from './slots.ts';

const temperaments = Lexicon.of('temperament', TEMPERAMENTS);
const levels = Lexicon.of('level', LEVELS);

/** "raider", or "a hard raider". */
function readCharacter(text: string): { temperament: Temperament; level?: Level } {
  const [first = '', ...rest] = text.replace(/^an? /i, '').split(/\s+/);
  if (rest.length === 0) return { temperament: temperaments.read(first) };
  return { temperament: temperaments.read(rest.join(' ')), level: levels.read(first) };
}

function computerOf(temperament: Temperament, level: Level | undefined, covering: boolean): Computer {
  return { temperament, ...(level && level !== 'normal' && { level }), covering };
}

function describe({ temperament, level }: Computer): string {
  return level ? `${level === 'easy' ? 'an' : 'a'} ${level} ${temperament}` : `a ${temperament}`;
}

const edit = editsIn('Seats', {
  ...REFEREE_SLOTS,
  temperament: (text: string) => temperaments.read(text.replace(/^an? /i, '')),
  level: (text: string) => levels.read(text),
  character: readCharacter,
});

const temperament = field(temperamentSchema, {
  options: () =>
    labelled({
      builder: 'Builder: grows, and starts no war',
      raider: 'Raider: pillages its rivals',
      conqueror: 'Conqueror: takes land when it can',
    }),
});

const level = field(levelSchema, {
  label: 'Difficulty',
  options: () =>
    labelled({
      easy: 'Easy: short-sighted and forgetful',
      normal: 'Normal',
      hard: 'Hard: plans far ahead, and goes for the leader',
    }),
  initial: (at) => chosenWarlord(at)?.computer?.level ?? 'normal',
});

export const COMPUTER_EDITS = [
  edit({
    type: 'add computer',
    title: 'Add a computer warlord',
    help: 'Seats a warlord that the computer plays. Its traits and home are drawn.',
    fields: {
      temperament,
      level: level.optional(),
      name: field(givenNameSchema, { label: 'Name (optional)' }).optional(),
      seat: newSeat,
    },
    lasting: true,
    typed: (say) => [
      say('add [a] computer|bot {character} [named|called {name}] [in seat {seat}]', ({ character, ...rest }) => ({
        ...character,
        ...rest,
      })),
    ],
    apply({ game: world }, edit) {
      const { temperament, level, seat } = edit;
      const computer = computerOf(temperament, level, false);
      const newcomer = newComputer(world);
      const seats = new Set(world.warlords);
      const { text } = seatWarlord(world, { ...newcomer, name: edit.name ?? newcomer.name, seat });
      for (const warlord of world.warlords) if (!seats.has(warlord)) warlord.computer = computer;
      return inPublic(`${text} The computer plays them, as ${describe(computer)}.`);
    },
  }),
  edit({
    type: 'set computer',
    title: 'Hand a seat to the computer, or back',
    help: 'Has the computer play a seat from now on, or hands it back to a player.',
    fields: {
      seat,
      temperament: field(temperament.nullable(), {
        label: 'Played by',
        none: 'A player',
        initial: (at) => (chosenWarlord(at)?.computer ? null : 'builder'),
      }),
      level: level.optional(),
    },
    lasting: true,
    typed: (say) => [
      say('hand {warlord} to [the|a] computer|bot [as {character}]', ({ warlord, character }) => ({
        seat: warlord,
        ...(character ?? { temperament: 'builder' as const }),
      })),
      say('hand {warlord} back', ({ warlord }) => ({ seat: warlord, temperament: null })),
    ],
    apply({ game: world }, { seat, temperament, level }) {
      const warlord = warlordAt(world, seat);
      if (temperament === null && !warlord.computer) refuse(`The computer is not playing ${warlord.name}.`);
      warlord.computer = temperament && computerOf(temperament, level ?? warlord.computer?.level, false);
      const who = warlord.computer && `The computer now plays ${warlord.name}, as ${describe(warlord.computer)}.`;
      return inPublic(who ?? `The computer hands ${warlord.name} back to a player.`);
    },
  }),
  edit({
    type: 'set difficulty',
    title: 'Set the difficulty',
    help: 'Sets how well one computer warlord plays, or all that the game has now.',
    fields: { level, seat: field(seat, { none: 'Every computer warlord', leads: false }).optional() },
    lasting: true,
    typed: (say) => [
      say('[set] difficulty [to] {level} [for {warlord}]', ({ level, warlord }) => ({
        level,
        ...(warlord && { seat: warlord }),
      })),
    ],
    apply({ game: world }, { level, seat }) {
      const named = seat === undefined ? undefined : warlordAt(world, seat);
      const warlords = (named ? [named] : world.warlords).filter(({ computer }) => computer?.covering === false);
      if (warlords.length === 0)
        refuse(named ? `The computer is not playing ${named.name}.` : 'There are no computer warlords.');
      for (const warlord of warlords) warlord.computer &&= computerOf(warlord.computer.temperament, level, false);
      return inPublic(`The computer now plays ${joinWords(warlords.map(({ name }) => name))} at the ${level} level.`);
    },
  }),
  edit({
    type: 'cover',
    title: 'Cover for an absent player',
    help: 'Has the computer play a seat until this turn ends. It plays as a builder, which starts no war, unless you choose.',
    fields: {
      seat,
      temperament: field(temperament, { label: 'Play this turn as', initial: () => 'builder' as const }).optional(),
    },
    typed: (say) => [say('cover [for] {warlord} [as {temperament}]', seated)],
    apply({ game: world }, { seat, temperament = 'builder' }) {
      requireUnderWay(world);
      const warlord = warlordAt(world, seat);
      if (!isPlaying(warlord)) refuse(`${warlord.name} is out of the game.`);
      if (warlord.computer?.covering === false) refuse(`The computer already plays ${warlord.name}.`);
      warlord.computer = { temperament, covering: true };
      return inPrivate(
        warlord,
        `The computer covers for ${warlord.name} on turn ${world.turn}, as a ${temperament}. Any orders that ${warlord.name} files are used instead.`,
      );
    },
  }),
];
