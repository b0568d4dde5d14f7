import { labelled } from '../../../commands/fields.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Lexicon } from '../../../language/names.ts';
import { requireUnderWay } from '../basics/calendar.ts';
import { isPlaying, warlordAt } from '../basics/warlords.ts';
import { newComputer } from '../bots/newcomer.ts';
import { givenNameSchema } from '../order.ts';
import { TEMPERAMENTS, temperamentSchema } from '../state.ts';
import { editsIn, inPrivate, inPublic, seated } from './edit.ts';
import { chosenWarlord, field, newSeat, seat } from './fields.ts';
import { seatWarlord } from './seats.ts';
import { REFEREE_SLOTS } from './slots.ts';

const temperaments = Lexicon.of('temperament', TEMPERAMENTS);

const edit = editsIn('Seats', {
  ...REFEREE_SLOTS,
  temperament: (text: string) => temperaments.read(text.replace(/^an? /i, '')),
});

const temperament = field(temperamentSchema, {
  options: () =>
    labelled({
      builder: 'Builder: grows, and starts no war',
      raider: 'Raider: pillages its rivals',
      conqueror: 'Conqueror: takes land when it can',
    }),
});

export const COMPUTER_EDITS = [
  edit({
    type: 'add computer',
    title: 'Add a computer warlord',
    help: 'Seats a warlord that the computer plays. Its traits and home are drawn.',
    fields: { temperament, name: field(givenNameSchema, { label: 'Name (optional)' }).optional(), seat: newSeat },
    lasting: true,
    typed: (say) => [say('add [a] computer|bot {temperament} [named|called {name}] [in seat {seat}]')],
    apply({ game: world }, edit) {
      const { temperament, seat } = edit;
      const newcomer = newComputer(world);
      const seats = new Set(world.warlords);
      const { text } = seatWarlord(world, { ...newcomer, name: edit.name ?? newcomer.name, seat });
      for (const warlord of world.warlords)
        if (!seats.has(warlord)) warlord.computer = { temperament, covering: false };
      return inPublic(`${text} The computer plays them, as a ${temperament}.`);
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
    },
    lasting: true,
    typed: (say) => [
      say('hand {warlord} to [the|a] computer|bot [as {temperament}]', ({ warlord, temperament = 'builder' }) => ({
        seat: warlord,
        temperament,
      })),
      say('hand {warlord} back', ({ warlord }) => ({ seat: warlord, temperament: null })),
    ],
    apply({ game: world }, { seat, temperament }) {
      const warlord = warlordAt(world, seat);
      if (temperament === null && !warlord.computer) refuse(`The computer is not playing ${warlord.name}.`);
      warlord.computer = temperament && { temperament, covering: false };
      const who = temperament ? `The computer now plays ${warlord.name}, as a ${temperament}.` : null;
      return inPublic(who ?? `The computer hands ${warlord.name} back to a player.`);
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
