import { heed } from '../../../commands/play.ts';
import { line } from '../../../engine/blocks.ts';
import { refuse } from '../../../engine/refusal.ts';
import { explain } from '../../../engine/total.ts';
import { parseDice, rollDice } from '../../../language/dice.ts';
import { capitalise, counted } from '../../../language/text.ts';
import { noting, type Result, withResults } from '../../../tabletop/results.ts';
import type { Feat } from '../content/stat-block.ts';
import { heal, healingLimit } from '../health.ts';
import { formOf, fullPools, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, witnessesOf } from '../play.ts';
import { scaleReach } from '../scale/ladder.ts';
import { type Combatant, combatant, gapBetween } from './battlefield.ts';
import { expose } from './hiding.ts';
import { setPools, tellFigures } from './pieces.ts';
import { objectToTarget } from './strikes.ts';
import type { Action } from './turns.ts';

/** Any action with a figure. It is rolled once, and multiplied by the living members, as an attack is. */
export function perform(play: AnnulusPlay, action: Action, feat: Feat, targetId: string | undefined): void {
  const { game, context } = play;
  const { fight, known, self, piece } = action;
  const target = targetId === undefined ? self : combatant(known, targetId);
  if (target.id !== self.id) {
    heed(play, objectToReach(action, feat, target));
    // Everyone who sees either of them sees it done.
    if (self.hidden !== target.hidden) expose(play, self.hidden ? self.id : target.id);
  }

  const dice: Result['dice'] = [];
  const occasion = `fight ${game.issued.fights} round ${fight.round} ${self.name} of ${self.side} action ${piece.actionsTaken}`;
  const die = (sides: number): number =>
    context.roll(sides, occasion, { purpose: `${self.name} using ${feat.name}`, seats: self.players });
  const each = rollDice(parseDice(feat.amount), noting(dice, die));
  const amount = Math.max(0, each.value) * self.members;
  const title = `${self.name} used ${feat.name}${target.id === self.id ? '' : ` on ${target.name}`}`;
  const working =
    self.members > 1
      ? `${explain(each)} for each of ${counted(self.members, 'member')} makes ${amount}`
      : explain(each);

  const unit = unitWithId(game, target.id);
  const limit = formOf(unit) === 'squad' ? healingLimit(unit.pools) : fullPools(game, unit);
  const wounding = feat.heals && setPools(play, unit, heal(unit.pools, feat.heals, amount, limit));
  const outcome = `${working}${feat.heals ? ` ${capitalise(feat.heals)} of healing` : ''}.`;
  const blocks = [line(`${title}: ${outcome}`), ...(wounding ? [line(`${unit.name}: ${wounding.seen}`)] : [])];
  context.tell(witnessesOf(game, unit), { topic: 'attack', blocks, ...withResults([{ title, dice, outcome }]) });
  if (wounding) tellFigures(play, wounding);
}

/** Allies let themselves be reached, so a neighbour on one's own side needs no engagement. */
function objectToReach({ known, self }: Action, feat: Feat, target: Combatant): string | null {
  if (feat.reach === null) refuse(`Multiplied actions: ${feat.name} has no reach, so it works only on ${self.name}.`);
  const isAtHand = target.side === self.side && scaleReach(feat.reach, known.rounding).hexes === 0;
  if (!isAtHand) return objectToTarget(known, self, { name: feat.name, reach: feat.reach }, target);
  return gapBetween(known, self, target) > 1
    ? `Reach: ${feat.name} needs ${target.name} in the same or the next hex.`
    : null;
}
