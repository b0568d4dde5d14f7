import { heed, requireReferee } from '../../../commands/play.ts';
import { line } from '../../../engine/blocks.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { explain, type Total } from '../../../engine/total.ts';
import { parseDice, rollDice } from '../../../language/dice.ts';
import { counted } from '../../../language/text.ts';
import { noting, type Result, withResults } from '../../../tabletop/results.ts';
import type { Attack } from '../content/stat-block.ts';
import { currentFight, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, announce } from '../play.ts';
import { type Hex, isOnMap } from '../scale/hex.ts';
import { scaleBurst, writeBurst, writeRung } from '../scale/ladder.ts';
import { type Battlefield, battlefieldOf, combatant } from './battlefield.ts';
import { expose } from './hiding.ts';
import { setPools, tellFigures } from './pieces.ts';
import { objectToAim, objectToTarget, strikeOn } from './strikes.ts';
import {
  burstAt,
  type Caught,
  caughtBy,
  objectToPicks,
  singleTarget,
  type Template,
  templateOf,
  usualPicks,
} from './templates.ts';
import { type Action, markFought } from './turns.ts';

export interface Aiming {
  aim: { target: string } | { hex: Hex };
  /** The referee's figures, in place of the stat block's. */
  damage?: string | undefined;
  against?: number | undefined;
  picks?: string[] | undefined;
}

/** An attack or a blast, as far as it has been told. */
interface Report extends Omit<Result, 'outcome'> {
  lines: string[];
}

export function attack(play: AnnulusPlay, action: Action, weapon: Attack, aiming: Aiming): void {
  const { fight, field, self, piece } = action;
  const { mark, caught } = takeAim(play, action, weapon, aiming);
  if (self.hidden) expose(play, self.id);
  for (const { target } of caught) markFought(fight, target.id);

  const occasion = `fight ${play.game.issued.fights} round ${fight.round} ${self.name} of ${self.side} action ${piece.actionsTaken}`;
  const lines = [`${self.name} attacked ${mark} with ${weapon.name}.`];
  const report: Report = { title: `${self.name} attacked ${mark}`, dice: [], lines };
  function roll(dice: string, what: 'to hit' | 'damage'): Total {
    const purpose = `${self.name} ${what === 'damage' ? 'to damage' : what} ${mark} with ${weapon.name}`;
    const die = (sides: number): number =>
      play.context.roll(sides, `${occasion} ${what}`, { purpose, seats: self.players });
    return rollDice(parseDice(dice), noting(report.dice, die));
  }

  if (weapon.toHit) {
    const against = aiming.against ?? weapon.toHit.against;
    const rolled = roll(weapon.toHit.roll, 'to hit');
    lines.push(`To hit: ${explain(rolled)} against ${against}, a ${rolled.value >= against ? 'hit' : 'miss'}.`);
    if (rolled.value < against) {
      tell(play, report, `${rolled.value} against ${against}: a miss.`);
      return;
    }
  }
  deal(play, field, report, caught, self.members, roll(aiming.damage ?? weapon.damage, 'damage'));
}

export interface Blast {
  radius: number;
  hex: Hex;
  damage: string;
  picks?: string[] | undefined;
}

export function blast(play: AnnulusPlay, { radius, hex, damage, picks }: Blast): void {
  const { game, context } = play;
  const fight = currentFight(game);
  const field = battlefieldOf(game);
  requireOnMap(field, hex);
  const caught = catchIn(play, field, burstAt(field, radius, hex), picks);
  for (const { target } of caught) markFought(fight, target.id);
  fight.blasts += 1;
  const burst = scaleBurst(radius, field.rounding);
  const lines = [`A blast of radius ${writeRung(burst)} (${writeBurst(burst)}) struck ${hex}.`];
  const report: Report = { title: `A blast struck ${hex}`, dice: [], lines };
  const key = `fight ${game.issued.fights} blast ${fight.blasts} damage`;
  const die = (sides: number): number => context.roll(sides, key, { purpose: `the damage of the blast at ${hex}` });
  deal(play, field, report, caught, 1, rollDice(parseDice(damage), noting(report.dice, die)));
}

function takeAim(
  play: AnnulusPlay,
  { field, known, self }: Action,
  weapon: Attack,
  { aim, picks }: Aiming,
): { mark: string; caught: Caught[] } {
  if (weapon.area) {
    const hex = 'hex' in aim ? aim.hex : combatant(known, aim.target).hex;
    requireOnMap(field, hex);
    heed(play, objectToAim(known, self, weapon, hex));
    return { mark: hex, caught: catchIn(play, field, templateOf(field, self, weapon.area, hex), picks) };
  }
  if ('hex' in aim) refuse(`Multiattack: ${weapon.name} has no area, so name a target and not a hex.`);
  const target = combatant(known, aim.target);
  if (target.id === self.id) refuse(`Multiattack: ${self.name} must choose another target.`);
  heed(play, objectToTarget(known, self, weapon, target));
  if (target.hidden) expose(play, target.id);
  return { mark: target.name, caught: [singleTarget({ ...target, hidden: false })] };
}

function requireOnMap(field: Battlefield, hex: Hex): void {
  if (!isOnMap(field, hex)) refuse(`${hex} is not on the map.`);
}

function catchIn(play: AnnulusPlay, field: Battlefield, template: Template, picks: string[] | undefined): Caught[] {
  if (picks) {
    requireReferee(play.actor, 'pick who is caught in a half space');
    heed(play, objectToPicks(field, template, picks));
  }
  return caughtBy(field, template, picks ?? usualPicks(field, template));
}

/** An area wounds hidden pieces too, and only those who run them hear of it. */
function deal(
  play: AnnulusPlay,
  field: Battlefield,
  report: Report,
  caught: Caught[],
  attackers: number,
  damage: Total,
): void {
  const wounds = caught.map((victim) => {
    const { target, hits, each, after } = strikeOn(field, victim, attackers, damage.value);
    const armour = target.armour > 0 ? ` (${damage.value} less armour ${target.armour})` : '';
    const wounding = setPools(play, unitWithId(play.game, target.id), after);
    return { wounding, text: `${target.name} took ${counted(hits, 'hit')} of ${each}${armour}: ${wounding.seen}` };
  });
  const seen = wounds.filter(({ wounding }) => wounding.witnesses === PUBLIC).map(({ text }) => text);
  if (seen.length === 0) seen.push('Nobody in sight was caught.');
  else if (damage.terms.some(({ label }) => label !== 'bonus')) report.lines.push(`Damage: ${explain(damage)}.`);
  report.lines.push(...seen);
  tell(play, report, seen.join(' '));
  for (const { wounding, text } of wounds) {
    if (wounding.witnesses === PUBLIC) tellFigures(play, wounding);
    else announce(play, wounding.witnesses, 'attack', text);
  }
}

function tell({ context }: AnnulusPlay, { title, dice, lines }: Report, outcome: string): void {
  const blocks = lines.map((text) => line(text));
  context.tell(PUBLIC, { topic: 'attack', blocks, ...withResults([{ title, dice, outcome }]) });
}
