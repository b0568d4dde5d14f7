import type { SeatId } from '../../../engine/people.ts';
import { announce, inform } from '../basics/news.ts';
import type { Done, OrderSheet } from '../basics/order-sheet.ts';
import { isPlaying, nameAt, warlordAt } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import type { OrderOf } from '../order.ts';
import type { Call, Conflict, Role, Warlord, World } from '../state.ts';
import { type Bond, bondsOf } from '../treaties/bonds.ts';
import { conflictTitle, enemyOf, isDue, openRole, ROLES, warAt } from '../war/conflicts.ts';
import { NoSuchBattle } from '../war/council.ts';

// Calls to arms. A raid calls nobody.

type Duty = Omit<Call, 'status'>;

/** Allies, guarantors and overlords defend. A vassal follows their overlord into attack as well. */
function servantOf({ kind, from, to }: Bond, leader: SeatId, role: Role): SeatId | undefined {
  if (kind === 'vassalage' && to === leader) return from;
  if (role === 'attacker') return undefined;
  if (kind === 'vassalage' && from === leader) return to;
  return (kind === 'alliance' || kind === 'guarantee') && to === leader ? from : undefined;
}

/** Who is sworn to a side of each war, and is neither on it nor barred from it. An open bond outranks a secret one. */
function unmetDuties(world: World): Duty[] {
  const bonds = bondsOf(world).toSorted((a, b) => Number(a.secret) - Number(b.secret));
  const duties: Duty[] = [];
  for (const war of bonds.length > 0 ? world.conflicts.filter(({ kind }) => kind === 'war') : []) {
    for (const role of ROLES) {
      const { leader: friend, barred } = war[role];
      for (const bond of bonds) {
        const ally = servantOf(bond, friend, role);
        if (!ally || openRole(war, ally) === role || ally === war[enemyOf(role)].leader) continue;
        const duty = { ally, friend, at: war.target, secret: bond.secret };
        const isExcused = barred.includes(ally) || !isPlaying(warlordAt(world, ally));
        if (!isExcused && !duties.some((other) => isSame(other, duty))) duties.push(duty);
      }
    }
  }
  return duties;
}

/** As a step ends, for wars and treaties however they came about. */
export function callAllies(world: World): void {
  if (world.phase === 'over') return;
  for (const duty of unmetDuties(world)) {
    if (world.calls.some((call) => isSame(call, duty))) continue;
    const { ally, friend, at, secret } = duty;
    world.calls.push({ ...duty, status: 'sent' });
    const foe = foeOf(world, duty);
    const order = writeOrder(world, { type: 'join', leader: friend, at });
    const call = `${nameAt(world, friend)} calls you to arms against ${nameAt(world, foe)} at ${at}.`;
    inform(warlordAt(world, ally), `${call} Keep your treaty with "${order}". A refusal goes on your record.`);
    if (secret)
      inform(warlordAt(world, friend), `${nameAt(world, ally)} is called, in secret, to fight for you at ${at}.`);
    else announce(world, 'allies called', { who: friend, whom: ally, foe, place: at });
  }
}

/** The calls that have been neither met nor refused. */
export function unansweredCalls(world: World): Call[] {
  const open = world.calls.filter(({ status }) => status !== 'refused');
  const duties = open.length > 0 ? unmetDuties(world) : [];
  return open.filter((call) => duties.some((duty) => isSame(duty, call)));
}

/** A pause cannot wait for a secret ally without betraying them, so there only a filing shows that they have heard. */
export function hearCalls(world: World, sheets: OrderSheet[]): void {
  for (const call of world.calls.filter(({ status }) => status === 'sent')) {
    const hasFiled = sheets.some(({ warlord, filing }) => warlord.seat === call.ally && filing !== null);
    if (hasFiled || !call.secret || world.phase === 'orders') call.status = 'heard';
  }
}

export function refuseCall(world: World, warlord: Warlord, { partner, at }: OrderOf<'refuse call'>): Done {
  const isMeant = (duty: Duty): boolean =>
    duty.ally === warlord.seat && duty.friend === partner && duty.at === (at ?? duty.at);
  const duties = unmetDuties(world).filter(isMeant);
  if (duties.length === 0)
    throw new NoSuchBattle(`${nameAt(world, partner)} has no call on you${at ? ` at ${at}` : ''}.`);
  for (const duty of duties) recordRefusal(world, duty);
  return { result: 'It goes on your record. The treaty itself stands.' };
}

/** On the eve of the battles. */
export function recordSilentAllies(world: World): void {
  for (const call of unansweredCalls(world)) {
    if (call.status === 'heard' && isDue(world, warOf(world, call))) recordRefusal(world, call);
  }
}

export function dropSpentCalls(world: World): void {
  if (world.calls.length > 0) world.calls = world.calls.filter(({ at }) => warAt(world, at));
}

function recordRefusal(world: World, duty: Duty): void {
  if (world.calls.some((call) => isSame(call, duty) && call.status === 'refused')) return;
  const { ally, friend, at, secret } = duty;
  world.calls = [...world.calls.filter((call) => !isSame(call, duty)), { ally, friend, at, secret, status: 'refused' }];
  const what = conflictTitle(warOf(world, duty));
  world.breaches.push({ kind: 'refused call', by: ally, against: friend, turn: world.turn, secret, what });
  inform(warlordAt(world, friend), `${nameAt(world, ally)} refuses your call to arms in ${what}.`);
  inform(
    warlordAt(world, ally),
    `You refuse ${nameAt(world, friend)}'s call to arms in ${what}. It is on your record.`,
  );
  if (!secret) announce(world, 'call refused', { who: ally, whom: friend, foe: foeOf(world, duty), place: at });
}

function warOf(world: World, { at }: Duty): Conflict {
  return warAt(world, at) as Conflict;
}

function foeOf(world: World, duty: Duty): SeatId {
  const { attacker, defender } = warOf(world, duty);
  return attacker.leader === duty.friend ? defender.leader : attacker.leader;
}

function isSame(a: Duty, b: Duty): boolean {
  return a.ally === b.ally && a.friend === b.friend && a.at === b.at;
}
