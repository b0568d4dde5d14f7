import { line, list } from '../../engine/blocks.ts';
import { type Block, PUBLIC } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { counted, joinWords } from '../../language/text.ts';
import { ledgerFor } from './base/ledger.ts';
import { limit } from './base/limits.ts';
import { reservesDue } from './base/reserves.ts';
import { lossesOf, refill } from './base/restoration.ts';
import { awardLevels } from './base/veterancy.ts';
import type { CommandOf } from './command.ts';
import { creditFight, endFight } from './fight/fights.ts';
import { asKind, headcount, soldiersAt, unitWithId } from './lookup.ts';
import { announce, type Play, readersOf } from './play.ts';
import type { Base } from './state.ts';

export function startSession(play: Play): void {
  const { game } = play;
  if (game.inSession) refuse(`Sessions: session ${game.session} is still under way. End it first.`);
  game.session += 1;
  game.inSession = true;
  announce(play, PUBLIC, 'session', `Session ${game.session} began.`);
  for (const base of game.bases) {
    const changes = [...callUpReserves(play, base), ...resetRefills(play, base)];
    for (const soldier of soldiersAt(game, base)) soldier.fell = headcount(soldier) === 0;
    report(play, base, `${base.name} at the start of session ${game.session}`, changes);
  }
}

/** A party that stays afield may leave a fight standing until the next session. */
export function endSession(play: Play, { goHome }: CommandOf<'end session'>): void {
  const { game } = play;
  if (!game.inSession) refuse('Sessions: no session is under way. Start one first.');
  if (game.fight && goHome) endFight(play);
  if (game.fight) creditFight(game, game.fight);
  game.inSession = false;
  announce(play, PUBLIC, 'session', `Session ${game.session} ended${goHome ? ', and everyone went home' : ''}.`);
  for (const base of game.bases) {
    const changes = [...awardLevels(play, base), ...(goHome ? comeHome(play, base) : []), ...losses(play, base)];
    for (const soldier of soldiersAt(game, base)) if (soldier.kind === 'squad') soldier.tested = false;
    report(play, base, `${base.name} at the end of session ${game.session}`, changes, ledgerFor(base, game.session));
  }
  if (goHome) for (const player of game.players) player.afield = false;
}

function callUpReserves({ game }: Play, base: Base): string[] {
  const due = reservesDue(game, base);
  base.reserves = [];
  return due.map(({ unit, members }) => {
    const soldier = asKind(unitWithId(game, unit), 'squad', 'officer');
    refill(game, soldier, members);
    if (soldier.kind === 'officer') return `Reserves replaced ${soldier.name}.`;
    return `Reserves restored ${counted(members, 'member')} of ${soldier.name}, making ${headcount(soldier)}.`;
  });
}

function resetRefills(play: Play, base: Base): string[] {
  base.refills = 0;
  const uses = limit(play, base, 'refills');
  return uses > 0 ? [`Quartermastery has ${counted(uses, 'use')}.`] : [];
}

function comeHome({ game }: Play, base: Base): string[] {
  const away = soldiersAt(game, base).filter(({ afield }) => afield);
  for (const soldier of away) soldier.afield = false;
  return away.length > 0 ? [`${joinWords(away.map(({ name }) => name))} came home.`] : [];
}

function losses({ game }: Play, base: Base): string[] {
  const lost = soldiersAt(game, base)
    .filter((soldier) => lossesOf(soldier) > 0)
    .map((soldier) => (soldier.kind === 'squad' ? `${lossesOf(soldier)} of ${soldier.name}` : soldier.name));
  return lost.length > 0 ? [`Still to be replaced: ${joinWords(lost)}.`] : [];
}

function report({ game, context }: Play, base: Base, title: string, changes: string[], ...more: Block[]): void {
  const blocks = [changes.length > 0 ? list(changes) : line('Nothing changed.', 'aside'), ...more];
  context.tell(readersOf(game, base.owners), { topic: 'session', title, blocks, data: base.id });
}
