import { expect, test } from 'vitest';
import { mayRead } from '../../src/engine/notice.ts';
import { player, REFEREE } from '../../src/engine/people.ts';
import { attempt, Refusal } from '../../src/engine/refusal.ts';
import { run } from '../../src/engine/run.ts';
import { rulesetNamed } from '../../src/rulesets/index.ts';
import { playScript } from '../../src/script/play.ts';
import { picker } from '../support/random-play.ts';

const FIGHTS = Number(process.env.FUZZ_SCALE ?? 1) * 4;
const COMMANDS = 120;
const OWN = ['Pikes', 'Bows'];
const ENEMIES = ['Zorgs', 'Quags', 'Vexmen'];
const CELLS = [...'ABCDEF'].flatMap((column) => [1, 2, 3, 4, 5].map((row) => `${column}${row}`));

/** OWN, FOE and CELL are filled in at random. */
const COMMON = {
  referee: [
    'hide FOE',
    'hide FOE',
    'reveal FOE',
    'fog CELL, CELL, CELL',
    'unfog CELL',
    'auto',
    'have FOE advance to CELL',
    'have FOE attack OWN',
    'move FOE to CELL',
  ],
  player: ['auto', 'move OWN to CELL', 'have OWN, OWN attack', 'have OWN advance to CELL', 'have OWN hold', 'roll d6'],
};

const GAMES = {
  'mass-combat': {
    script: `add player Ann
      add colony Home: ruler 40, population 900,000, run by Ann
      add colony Wild: ruler 40, population 900,000
      open battle Ford: 6 by 5, Home against Wild
      ${[...OWN, ...ENEMIES]
        .map((name) => [name, OWN.includes(name) ? 'Home' : 'Wild'])
        .map(
          ([name, side]) =>
            `give ${side} army ${name}: 100 Elite Soldier 9, Ranged (2) with 3 shots anyway\n deploy ${name}`,
        )
        .join('\n ')}
      begin`,
    referee: [
      'paint Wall on CELL',
      'done',
      'deploy FOE at CELL',
      'automate Wild',
      'take back Wild',
      'avoid melee with FOE',
      'withdraw FOE',
    ],
    player: ['done'],
    piecesIn: ({ battle }) => battle.pieces,
  },
  annulus: {
    script: `add player Ann
      start session
      start fight on 6 by 5
      ${[...OWN, ...ENEMIES]
        .map((name, place) => {
          const block = 'size 6, pools 30/30/30, attack Axe reach 1 damage 9, attack Pot reach 10 burst 5 damage 1d4';
          return `add creature ${name}${OWN.includes(name) ? ' for Ann' : ''}: ${block}\n place ${name} at ${CELLS[place * 6]}`;
        })
        .join('\n ')}
      begin`,
    referee: [
      'block CELL',
      'place FOE at CELL',
      'automate Creatures',
      'take back Creatures',
      'roll order',
      'take turns by side',
      'damage FOE for 20',
    ],
    player: ['attack CELL with Pot by OWN', 'dash OWN to CELL'],
    piecesIn: ({ fight }) => fight.combatants,
  },
};

test.each(Object.keys(GAMES))('in random %s fights, nothing names a hidden piece to a player', (rules) => {
  const ruleset = rulesetNamed(rules);
  const { script, piecesIn, ...own } = GAMES[rules];
  const opening = playScript(ruleset, `referee: ${script}`).game;
  const ann = player(ruleset.seats(opening.state)[0].id);
  const hiddenIn = (state) =>
    piecesIn(ruleset.view(state, REFEREE)).flatMap(({ name, hidden }) => (hidden ? [name] : []));
  let checked = 0;

  for (let seed = 0; seed < FIGHTS; seed++) {
    const pick = picker(`${process.env.SEED} ${seed}`);
    const choices = { OWN, FOE: ENEMIES, CELL: CELLS };
    let game = opening;
    for (let count = 0; count < COMMANDS; count++) {
      const actor = pick([REFEREE, ann]);
      const text = pick([...COMMON[actor.role], ...own[actor.role]]).replace(/OWN|FOE|CELL/g, (slot) =>
        pick(choices[slot]),
      );
      const before = hiddenIn(game.state);
      const result = attempt(() => run(ruleset, game, actor, ruleset.read(game.state, actor, text)));
      const told = result.told?.filter(({ audience }) => mayRead(ann, audience));
      const heard = JSON.stringify(result instanceof Refusal ? actor === ann && result.message : told);
      game = result.game ?? game;
      const seen = JSON.stringify([ruleset.view(game.state, ann), ruleset.stage(game.state)]);
      for (const name of hiddenIn(game.state)) {
        expect(`${seen} ${before.includes(name) ? heard : ''}`, `fight ${seed}: ${text}`).not.toMatch(
          new RegExp(name, 'i'),
        );
        checked += 1;
      }
    }
    for (const state of [game.state, ruleset.known(game.state, ann)])
      expect(ruleset.stateSchema.safeParse(state).error).toBeUndefined();
  }
  expect(checked).toBeGreaterThan(100);
});
