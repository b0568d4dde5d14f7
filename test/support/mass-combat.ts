import { newGame } from '../../src/engine/game.ts';
import { mayRead } from '../../src/engine/notice.ts';
import { player, REFEREE } from '../../src/engine/people.ts';
import { run } from '../../src/engine/run.ts';
import { massCombat } from '../../src/rulesets/mass-combat/index.ts';

/** ACR 5, AC 15, Melee +5, 25 HP, Maneuver 4, Command +1, and +2 on Morale checks. */
export const SOLDIERS = '100 Elite Soldier 5';
/** The same, but with 22 HP, no bonus on Morale checks, and room for three abilities. */
export const BEASTS = '100 Elite Beasts CR 5 d8';

/** A war played by typed commands, with the names that its tests use. */
export class WarTable {
  game = newGame(massCombat, 'tests');
  told = [];
  last = [];
  rolls = [];

  constructor(script = '') {
    this.say(script);
  }

  get state() {
    return this.game.state;
  }

  actor(name) {
    return name ? player(this.state.players.find((each) => each.name === name).id) : REFEREE;
  }

  send(command, { as, dice } = {}) {
    const outcome = run(massCombat, this.game, this.actor(as), command, { dice });
    this.game = outcome.game;
    this.last = outcome.told;
    this.rolls = outcome.rolls;
    this.told.push(...outcome.told);
    return this;
  }

  /** The referee's lines, or a player's. */
  say(text, options = {}) {
    for (const line of text.split('\n').filter((each) => each.trim() !== '')) {
      this.send(massCombat.read(this.state, this.actor(options.as), line), options);
    }
    return this;
  }

  as(name, text) {
    return this.say(text, { as: name });
  }

  /** One command, which must roll exactly these dice. */
  roll(text, ...dice) {
    return this.say(text, { dice });
  }

  view(name) {
    return massCombat.view(this.state, this.actor(name));
  }

  army(name) {
    return this.view().armies.findLast((army) => army.name === name);
  }

  books(name) {
    return this.view().colonies.find((colony) => colony.name === name).books;
  }

  get battle() {
    return this.view().battle;
  }

  piece(name) {
    return this.battle.pieces.find((piece) => piece.name === name);
  }

  /** The best attack that the army is offered. */
  offer(name) {
    return this.piece(name).options.attacks[0];
  }

  /** The lines of the last command's notices. */
  get said() {
    return this.last.flatMap(({ notice }) => notice.blocks.flatMap((block) => block.text ?? [])).join('\n');
  }

  heardBy(name) {
    return JSON.stringify(this.told.filter(({ audience }) => mayRead(this.actor(name), audience)));
  }

  /** Ends turns until North is to act in this phase. Any dice on the way are seeded. */
  until(phase) {
    for (let { battle } = this.state; battle.phase !== phase; { battle } = this.state) {
      if (battle.phase === 'initiative') this.say(battle.turn === 0 ? 'move first' : 'move last');
      else this.say('done');
    }
    return this;
  }

  /** Every army that has not acted holds, and the phase ends with these dice. */
  endPhase(...dice) {
    const { phase } = this.state.battle;
    for (;;) {
      for (const { name } of this.battle.pieces.filter(({ awaited }) => awaited)) this.say(`hold ${name}`);
      const before = this.game;
      this.say('done');
      if (this.state.battle.phase === phase) continue;
      this.game = before;
      return this.roll('done', ...dice);
    }
  }
}

/** Red, for North, on B2 and Blue, for South, `apart` squares east of it. The battle has not begun. */
export function facing(red = SOLDIERS, blue = SOLDIERS, { apart = 1, setup = '' } = {}) {
  return new WarTable(`
    add colony North: ruler 40, population 1,000,000, treasury 1000
    add colony South: ruler 40, population 1,000,000, treasury 1000
    give North army Red: ${red} anyway
    give South army Blue: ${blue} anyway
    open battle Test: 12 by 5, North against South
    deploy Red for North at B2
    deploy Blue for South at ${'BCDEFGHIJKL'[apart]}2
    ${setup}`);
}

/** The same, at North's turn in the first Maneuver phase. */
export function duel(red, blue, options) {
  return facing(red, blue, options).say('begin').until('maneuver');
}

/** The same, at North's turn in the first Melee phase, after these orders in its Maneuver phase. */
export function melee(red, blue, { orders = '', ...options } = {}) {
  return duel(red, blue, options).say(orders).until('melee');
}

/** The dice of an initiative roll that North wins. */
export const INITIATIVE = [20, 1];
