import { expect } from 'vitest';
import { newGame } from '../../src/engine/game.ts';
import { mayRead } from '../../src/engine/notice.ts';
import { player, REFEREE } from '../../src/engine/people.ts';
import { attempt, Refusal } from '../../src/engine/refusal.ts';
import { run } from '../../src/engine/run.ts';
import { annulus } from '../../src/rulesets/annulus/index.ts';

export const ASH = player('1');
export const BRIAR = player('2');

/** A campaign played by typed lines. The referee speaks unless another actor is given. */
export class Table {
  game = newGame(annulus, 'test');
  /** What the last line told. */
  told = [];

  say(lines, actor = REFEREE, dice = undefined) {
    for (const text of lines.trim().split('\n')) this.send(annulus.read(this.state, actor, text), actor, dice);
    return this;
  }

  send(command, actor = REFEREE, dice = undefined) {
    const { game, told } = run(annulus, this.game, actor, command, { dice });
    Object.assign(this, { game, told });
    return this;
  }

  /** The reason that a line is refused. It fails if the line runs. */
  refusal(text, actor = REFEREE) {
    const outcome = attempt(() => this.say(text, actor));
    expect(outcome, text).toBeInstanceOf(Refusal);
    return outcome.message;
  }

  /** Checks lines of a script's `expect`. */
  expect(...lines) {
    for (const text of lines) {
      const { expected, actual } = annulus.expect(this.state, text);
      expect(actual, text).toBe(expected);
    }
    return this;
  }

  heard(viewer = REFEREE) {
    const blocks = this.told.filter(({ audience }) => mayRead(viewer, audience)).flatMap(({ notice }) => notice.blocks);
    return blocks.flatMap((block) => block.items ?? block.text ?? []).join('\n');
  }

  view(viewer = REFEREE) {
    return annulus.view(this.state, viewer);
  }

  unit(name) {
    return this.state.units.find((unit) => unit.name === name);
  }

  piece(name) {
    return this.view().fight.combatants.find((piece) => piece.name === name);
  }

  get state() {
    return this.game.state;
  }
}

export function emptyBase(details) {
  return new Table().say(`
    add player Ash
    add player Briar
    unlock Fighter, Archer
    add base Keep for Ash: ${details}`);
}

/** Ash's base in its first session, with three squads, and four officers of whom one is embedded. */
export function keep() {
  return emptyBase('Vitality 3, Influence 4, Economy 2, 40 Dosh, every facility').say(`
    add troop Axemen: Fighter 5, attack Axe reach 1 damage 5, attack Spear reach 2 damage 1
    add troop Amazons: Archer 5, attack Bow reach 20 damage 2
    add officer Captain: Commander 1, Fighter 4, attack Sabre reach 1 damage 4
    raise 2 Axemen
    raise Amazons
    raise 4 Captains
    embed Captain in Axemen 2
    start session`);
}

/** The same, with the referee's Raiders and an empty map. `lines` place the pieces, in turn order. */
export function fight(lines, raiders = 'attack Bow reach 20 damage 2') {
  return keep().say(`
    add base Camp: Vitality 2, Barracks
    add troop Raiders at Camp: Fighter 5, ${raiders}
    raise 2 Raiders
    start fight on 20 by 20
    ${lines.trim()}
    begin`);
}
