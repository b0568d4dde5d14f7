import { describe, expect, test } from 'vitest';
import { playScript, rulesetNamed } from '../src/index.ts';

const SCOTLAND = '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}';
const NAMES = ['Ada 👩\u200d🎨', 'Depot № 5', 'Acme™', 'Henry Ⅳ', `Clan ${SCOTLAND}`, 'علی\u200cرضا'];

/** For each game: how to make something with a name, how to use the name, and the names that the state then holds. */
const GAMES = {
  'blood-horizon': {
    make: (name) => `referee: add warlord "${name}", Buzzards, Builder\n  start`,
    use: (name) => `referee: give "${name}" 2 Scrap`,
    names: ({ warlords }) => warlords.map(({ name }) => name),
  },
  'mass-combat': {
    make: (name) => `referee: add colony ${name}: ruler 10, population 5,000, treasury 60`,
    use: (name) => `referee: raise Levy for ${name}: 100 Regular Soldier 3`,
    names: ({ colonies }) => Object.values(colonies).map(({ name }) => name),
  },
  annulus: {
    make: (name) => `referee: unlock Archer\n  add base ${name}: Vitality 1, Barracks`,
    use: (name) => `referee: add troop Archers at ${name}: Archer 5`,
    names: ({ bases }) => Object.values(bases).map(({ name }) => name),
  },
};

describe.each(Object.entries(GAMES))('%s', (rules, { make, use, names }) => {
  const play = (...lines) => playScript(rulesetNamed(rules), lines.join('\n')).game.state;

  test.each(NAMES)('keeps every character of %s, and reads it back', (name) => {
    expect(names(play(make(name), use(name)))).toEqual([name]);
  });

  test('finds a name that is typed in plain letters', () => {
    expect(play(make('Depot № 5'), use('Depot No 5'))).toEqual(play(make('Depot № 5'), use('Depot № 5')));
  });

  test('reads the same with stray invisible characters', () => {
    const pasted = (text) => text.replace(/(?<=[a-z])(?=[a-z])/g, '\u200d').replace(/(?<=\S) /g, '\u200b\u00a0\u200c');
    expect(play(pasted(make('Ash')), pasted(use('Ash')))).toEqual(play(make('Ash'), use('Ash')));
  });
});
