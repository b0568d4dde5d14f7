import { Lexicon } from '../../../../language/names.ts';
import { TEMPERAMENTS, type Temperament } from '../../state.ts';
import { REFEREE_SLOTS } from '../slots.ts';
import { type CommandForm, commandForms } from './form.ts';

const temperaments = new Lexicon(
  'temperament',
  TEMPERAMENTS.map((name) => ({ value: name, names: [name] })),
);

const form = commandForms({
  ...REFEREE_SLOTS,
  temperament: (text: string): Temperament => temperaments.read(text.replace(/^an? /i, '')),
});

export const COMPUTER_FORMS: CommandForm[] = [
  form('add [a] computer|bot {temperament} [named|called {name}] [in seat {seat}]', ({ temperament, name, seat }) => ({
    type: 'add computer',
    temperament,
    name,
    seat,
  })),
  form('hand {warlord} to [the|a] computer|bot [as {temperament}]', ({ warlord, temperament = 'builder' }) => ({
    type: 'set computer',
    seat: warlord,
    temperament,
  })),
  form('hand {warlord} back', ({ warlord }) => ({ type: 'set computer', seat: warlord, temperament: null })),
  form('cover [for] {warlord} [as {temperament}]', ({ warlord, temperament }) => ({
    type: 'cover',
    seat: warlord,
    temperament,
  })),
];
