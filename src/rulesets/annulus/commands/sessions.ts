import { z } from 'zod';
import { insist } from '../../../commands/play.ts';
import { line, list } from '../../../engine/blocks.ts';
import { type Block, PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { ledgerFor, limit, pay, requireFacility } from '../base/books.ts';
import { lossesOf, ownSoldier, refill, requireAlive, requireInService, reservesDue } from '../base/roster.ts';
import { asKind, baseWithId, blockOf, headcount, officerOf, soldiersAt, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, announce, readersOf, tellOwners } from '../play.ts';
import type { AnnulusState, Base, Soldier, Squad } from '../state.ts';
import { command, unitField } from './entry.ts';
import { creditFight, endFight } from './fights.ts';

const SESSIONS = { by: 'referee', group: 'Sessions and levels' } as const;

export const SESSION_COMMANDS = [
  command({
    type: 'start session',
    ...SESSIONS,
    sweeping: true,
    title: 'Start a session',
    help: 'Calls up the Reserves, and resets Quartermastery.',
    fields: {},
    typed: (say) => [say('start [the] session')],
    apply: startSession,
  }),
  command({
    type: 'end session',
    ...SESSIONS,
    sweeping: true,
    title: 'End a session',
    help: 'Awards levels. Unless the party stays afield, it also ends any fight and brings everyone home.',
    fields: { goHome: z.boolean().default(true) },
    typed: (say) => [say('end [the] session'), say('end [the] session afield', () => ({ goHome: false }))],
    apply(play, { goHome }) {
      const { game } = play;
      if (!game.inSession) refuse('Sessions: no session is under way. Start one first.');
      if (game.fight && goHome) endFight(play);
      if (game.fight) creditFight(game, game.fight);
      game.inSession = false;
      announce(play, PUBLIC, 'session', `Session ${game.session} ended${goHome ? ', and everyone went home' : ''}.`);
      for (const base of game.bases) {
        const changes = [...awardLevels(play, base), ...(goHome ? comeHome(play, base) : []), ...losses(play, base)];
        for (const soldier of soldiersAt(game, base)) if (soldier.kind === 'squad') soldier.tested = false;
        report(
          play,
          base,
          `${base.name} at the end of session ${game.session}`,
          changes,
          ledgerFor(base, game.session),
        );
      }
      if (goHome) for (const player of game.players) player.afield = false;
    },
  }),
  command({
    type: 'drill',
    ...SESSIONS,
    by: 'anyone',
    title: 'Drill a squad',
    help: 'Pays for a level without battle, up to the same cap.',
    fields: { unit: unitField('squad') },
    typed: (say) => [say('drill {unit}')],
    apply(play, { unit }) {
      const { hardDrilling, drillFee, soldierLevel, influencePerLevel } = play.game.pack.settings;
      const [squad, base] = ownSoldier(play, unit, 'squad');
      requireInService(squad);
      requireAlive(squad);
      insist(play, hardDrilling !== 'off', 'Hard Drilling: this campaign does not play it. Levels are won in battle.');
      requireFacility(play, base, 'Veterancy', 'Hard Drilling');
      const next = squad.level + 1;
      const cap = limit(play, base, 'maxLevel');
      const influence = (next - soldierLevel) * influencePerLevel;
      insist(
        play,
        next <= cap,
        `Level cap: ${base.name} allows level ${cap}. Level ${next} needs Influence ${influence}.`,
      );
      const paid = pay(play, base, drillFee, 'Hard Drilling', `Drilled ${squad.name} to level ${next}`);
      tellOwners(play, base.owners, `After hard drilling, ${promote(play.game, squad)} ${paid}`);
    },
  }),
  command({
    type: 'credit',
    ...SESSIONS,
    title: 'Say who faced an appropriate threat',
    help: 'For an action that was not played on the map. A tested squad may gain a level as the session ends.',
    fields: { unit: unitField('squad'), tested: z.boolean() },
    typed: (say) => [
      say('mark {unit} [as] tested', ({ unit }) => ({ unit, tested: true })),
      say('mark {unit} [as] untested', ({ unit }) => ({ unit, tested: false })),
    ],
    apply(play, { unit, tested }) {
      const { game } = play;
      const squad = asKind(unitWithId(game, unit), 'squad');
      squad.tested = tested;
      if (game.fight && !tested) game.fight.fought = game.fight.fought.filter((id) => id !== unit);
      const ruling = `The referee ruled that ${squad.name} ${tested ? 'have' : 'have not'} faced an appropriate threat.`;
      tellOwners(play, baseWithId(game, squad.base).owners, ruling);
    },
  }),
];

export function startSession(play: AnnulusPlay): void {
  const { game } = play;
  if (game.inSession) refuse(`Sessions: session ${game.session} is still under way. End it first.`);
  game.session += 1;
  game.inSession = true;
  announce(play, PUBLIC, 'session', `Session ${game.session} began.`);
  for (const base of game.bases) {
    const changes = [...callUpReserves(play, base), ...resetRefills(play, base)];
    for (const soldier of soldiersAt(game, base)) soldier.fell = false;
    report(play, base, `${base.name} at the start of session ${game.session}`, changes);
  }
}

function callUpReserves({ game }: AnnulusPlay, base: Base): string[] {
  const due = reservesDue(game, base);
  base.reserves = [];
  return due.map(({ unit, members }) => {
    const soldier = asKind(unitWithId(game, unit), 'squad', 'officer');
    refill(game, soldier, members);
    if (soldier.kind === 'officer') return `Reserves replaced ${soldier.name}.`;
    return `Reserves restored ${counted(members, 'member')} of ${soldier.name}, making ${headcount(soldier)}.`;
  });
}

function resetRefills(play: AnnulusPlay, base: Base): string[] {
  base.refills = 0;
  const uses = limit(play, base, 'refills');
  return uses > 0 ? [`Quartermastery has ${counted(uses, 'use')}.`] : [];
}

/** Awards the session's levels, and says what came of each squad that was tested. */
function awardLevels(play: AnnulusPlay, base: Base): string[] {
  if (!base.facilities.includes('Veterancy') || play.game.pack.settings.hardDrilling === 'instead') return [];
  return soldiersAt(play.game, base).flatMap((soldier) =>
    soldier.kind === 'squad' && soldier.tested ? reward(play.game, soldier, limit(play, base, 'maxLevel')) : [],
  );
}

function reward(game: AnnulusState, squad: Squad, cap: number): string[] {
  if (squad.fell || headcount(squad) === 0) return [`${squad.name} were wiped out, and gain no level.`];
  if (squad.level >= cap) return [`${squad.name} stay at level ${squad.level}: the cap is ${cap}.`];
  const officer = officerOf(game, squad);
  const promoted = officer && !officer.fell && officer.level < cap ? [squad, officer] : [squad];
  return promoted.map((soldier) => promote(game, soldier));
}

function promote(game: AnnulusState, soldier: Soldier): string {
  soldier.level += 1;
  const step = blockOf(game, soldier).track[soldier.level - game.pack.settings.soldierLevel - 1];
  const gain = step ? `gaining a level of ${step.archetype}` : 'which the track has yet to describe';
  return `${soldier.name} reached level ${soldier.level}, ${gain}.`;
}

function comeHome({ game }: AnnulusPlay, base: Base): string[] {
  const away = soldiersAt(game, base).filter(({ afield }) => afield);
  for (const soldier of away) soldier.afield = false;
  return away.length > 0 ? [`${joinWords(away.map(({ name }) => name))} came home.`] : [];
}

function losses({ game }: AnnulusPlay, base: Base): string[] {
  const lost = soldiersAt(game, base)
    .filter((soldier) => lossesOf(soldier) > 0)
    .map((soldier) => (soldier.kind === 'squad' ? `${lossesOf(soldier)} of ${soldier.name}` : soldier.name));
  return lost.length > 0 ? [`Still to be replaced: ${joinWords(lost)}.`] : [];
}

function report({ game, context }: AnnulusPlay, base: Base, title: string, changes: string[], ...more: Block[]): void {
  const blocks = [changes.length > 0 ? list(changes) : line('Nothing changed.', 'aside'), ...more];
  context.tell(readersOf(game, base.owners), { topic: 'session', title, blocks, data: base.id });
}
