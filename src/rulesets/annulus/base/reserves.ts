import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import { headcount, ownBase, soldiersAt } from '../lookup.ts';
import { type Play, tellOwners } from '../play.ts';
import type { Base, Campaign, Share, SoldierKind } from '../state.ts';
import { limit, limitsOf, requireFacility } from './limits.ts';
import { lossesOf } from './restoration.ts';
import { ownSoldier } from './roster.ts';

export function planReserves(play: Play, { base: id, shares }: CommandOf<'plan reserves'>): void {
  const base = ownBase(play.game, play.actor, id);
  requireFacility(play, base, 'Reserves');
  const planned = shares.map(({ unit, members }) => ({ soldier: ownSoldier(play, unit), members }));
  if (planned.some(({ soldier }) => soldier.base !== base.id)) refuse(`Reserves: name only soldiers of ${base.name}.`);
  const wanted = (kind: SoldierKind): number =>
    planned.reduce((sum, { soldier, members }) => (soldier.kind === kind ? sum + members : sum), 0);
  const most = limit(play, base, 'reserves');
  if (wanted('squad') > most) refuse(`Reserves: ${base.name} has ${most} to share out, not ${wanted('squad')}.`);
  if (wanted('officer') > 1) refuse('Reserves: one officer is replaced each session, so name only one.');
  base.reserves = shares;
  const plan = joinWords(planned.map(({ soldier, members }) => `${members} to ${soldier.name}`));
  tellOwners(play, base.owners, `The next Reserves of ${base.name} go ${plan || 'to the weakest squad first'}.`);
}

/** Who would be replaced if a session started now: the owner's plan first, and then the weakest. */
export function reservesDue(game: Campaign, base: Base): Share[] {
  if (!base.facilities.includes('Reserves')) return [];
  return [
    ...shareOut(game, base, 'squad', limitsOf(base, game.pack.settings).reserves.value),
    ...shareOut(game, base, 'officer', base.facilities.includes('Lieutenants') ? 1 : 0),
  ];
}

function shareOut(game: Campaign, base: Base, kind: SoldierKind, allowance: number): Share[] {
  const waiting = soldiersAt(game, base, kind)
    .filter(({ afield, mothballed }) => !afield && !mothballed)
    .sort((a, b) => headcount(a) - headcount(b));
  const claims = [...base.reserves, ...waiting.map(({ id }) => ({ unit: id, members: allowance }))];
  const given = new Map<string, number>();
  let left = allowance;
  for (const { unit, members } of claims) {
    const soldier = waiting.find(({ id }) => id === unit);
    const already = given.get(unit) ?? 0;
    const share = soldier ? Math.min(members, left, lossesOf(soldier) - already) : 0;
    if (share > 0) given.set(unit, already + share);
    left -= share;
  }
  return [...given].map(([unit, members]) => ({ unit, members }));
}
