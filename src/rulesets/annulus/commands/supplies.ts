import { z } from 'zod';
import { insist } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { limit, pay, requireFacility } from '../base/books.ts';
import { lossesOf, ownSoldier, refill, requireAlive, requireInService } from '../base/roster.ts';
import { countSchema, MAX_RATING, RESOURCES, type Resource } from '../content/values.ts';
import { SQUAD_MEMBERS } from '../health.ts';
import { baseMeant } from '../language/readers.ts';
import { baseWithId, headcount, ownBase, ownersOf, ownUnit, playerAt, playerName } from '../lookup.ts';
import { type AnnulusPlay, tellOwners } from '../play.ts';
import { idSchema, type Soldier, type SoldierKind, shareSchema, type Unit } from '../state.ts';
import { anyUnitField, baseAt, baseField, command, field, ownUnits, unitField } from './entry.ts';

const SUPPLIES = { by: 'anyone', group: 'Replacements and resources' } as const;

const NO_SHARING = 'No sharing: a squad keeps its Provisions, Supplies and Mojo. Give your own instead.';

export const SUPPLY_COMMANDS = [
  command({
    type: 'restore',
    ...SUPPLIES,
    title: 'Restore members',
    help: 'Pays for lost members, or for all of them if no number is given. The squad and the payer must be at home.',
    fields: { unit: unitField('squad'), members: countSchema.min(1).optional() },
    typed: (say) => [say('restore [{members:number}] {unit}')],
    apply(play, command) {
      const [squad, base] = ownSoldier(play, command.unit, 'squad');
      const lost = lossesOf(squad);
      const members = command.members ?? lost;
      if (lost === 0) refuse(`Restoration: ${squad.name} already have all ${SQUAD_MEMBERS} members.`);
      if (members > lost) refuse(`Restoration: a squad has ${SQUAD_MEMBERS} members, so restore at most ${lost}.`);
      requireInService(squad);
      requireFacility(play, base, 'Barracks', 'Restoration');
      requireAtHome(play, squad);
      const label = `Restored ${counted(members, 'member')} of ${squad.name}`;
      const paid = pay(play, base, members * play.game.pack.settings.restoreFee, 'Restoration', label);
      refill(play.game, squad, members);
      tellOwners(play, base.owners, `${label}, making ${headcount(squad)}. ${paid}`);
    },
  }),
  command({
    type: 'replace',
    ...SUPPLIES,
    title: 'Replace an officer',
    help: 'Pays to replace a dead officer, at the same level.',
    fields: { unit: unitField('officer') },
    typed: (say) => [say('replace {unit}')],
    apply(play, { unit }) {
      const [officer, base] = ownSoldier(play, unit, 'officer');
      if (lossesOf(officer) === 0) refuse(`Officers: only the dead are replaced, and ${officer.name} is alive.`);
      requireInService(officer);
      requireFacility(play, base, 'Lieutenants');
      const paid = pay(play, base, play.game.pack.settings.officerFee, 'Officers', `Replaced ${officer.name}`);
      refill(play.game, officer, 1);
      tellOwners(play, base.owners, `Replaced ${officer.name}, at level ${officer.level}. ${paid}`);
    },
  }),
  command({
    type: 'plan reserves',
    ...SUPPLIES,
    title: 'Share out the next Reserves',
    help: 'Type the shares as in "2 Axemen, 1 Amazons". Any that are left go to the weakest squad first.',
    fields: {
      base: baseField,
      shares: field(z.array(shareSchema).max(MAX_RATING + 1), {
        control: 'shares',
        initial: (at) => baseAt(at)?.reserves,
      }),
    },
    typed: (say) => [
      say('reserves [at {base}] to [the] weakest', ({ base }, speaker) => ({
        base: baseMeant(speaker, base).id,
        shares: [],
      })),
      say('reserves [at {base}] to {shares}', ({ base, shares }, speaker) => ({
        base: baseMeant(speaker, base).id,
        shares,
      })),
    ],
    apply(play, { base: id, shares }) {
      const base = ownBase(play.game, play.actor, id);
      requireFacility(play, base, 'Reserves');
      const planned = shares.map(({ unit, members }) => ({ soldier: ownSoldier(play, unit)[0], members }));
      if (planned.some(({ soldier }) => soldier.base !== base.id))
        refuse(`Reserves: name only soldiers of ${base.name}.`);
      const wanted = (kind: SoldierKind): number =>
        planned.reduce((sum, { soldier, members }) => (soldier.kind === kind ? sum + members : sum), 0);
      const most = limit(play, base, 'reserves');
      if (wanted('squad') > most) refuse(`Reserves: ${base.name} has ${most} to share out, not ${wanted('squad')}.`);
      if (wanted('officer') > 1) refuse('Reserves: one officer is replaced each session, so name only one.');
      base.reserves = shares;
      const plan = joinWords(planned.map(({ soldier, members }) => `${members} to ${soldier.name}`));
      tellOwners(play, base.owners, `The next Reserves of ${base.name} go ${plan || 'to the weakest squad first'}.`);
    },
  }),
  command({
    type: 'supply',
    ...SUPPLIES,
    title: 'Refill a resource',
    help: 'One use of Quartermastery gives every member a point. A giver who is not named crosses it off their own sheet.',
    fields: {
      unit: unitField('squad'),
      resource: z.enum(RESOURCES),
      giver: field(idSchema, { options: ownUnits('officer', 'creature') }).optional(),
    },
    typed: (say) => [
      say('give [{amount:number}] {resource} to {unit} [from {giver:unit}]', onePoint),
      say('give {unit} {amount:number} {resource} [from {giver:unit}]', onePoint),
      say('take [{amount:number}] {resource} from {unit}', () => refuse(NO_SHARING)),
    ],
    apply(play, { unit, resource, giver: giverId }) {
      const { game, actor } = play;
      const giver = giverId === undefined ? undefined : ownUnit(game, actor, giverId);
      insist(play, giver?.kind !== 'squad', NO_SHARING);
      const [squad, base] = ownSoldier(play, unit, 'squad');
      requireInService(squad);
      requireAlive(squad);
      requireFacility(play, base, 'Quartermastery');
      const uses = limit(play, base, 'refills');
      insist(
        play,
        base.refills < uses,
        `Quartermastery: ${base.name} has had its ${counted(uses, 'use')}. Wait for the next session, or raise Economy.`,
      );
      if (giver) take(giver, resource, 1);
      base.refills += 1;
      squad.stock[resource] += 1;
      const payer = giver ? `${giver.name} paid the point.` : 'The giver crosses off one point.';
      const left = counted(Math.max(0, uses - base.refills), 'use');
      tellOwners(play, base.owners, `Every member of ${squad.name} gained 1 ${resource}. ${payer} ${left} left.`);
    },
  }),
  command({
    type: 'spend',
    ...SUPPLIES,
    title: 'Spend a resource',
    help: 'Each member of a squad spends that many points.',
    fields: { unit: anyUnitField, resource: z.enum(RESOURCES), amount: countSchema.min(1).default(1) },
    typed: (say) => [say('spend [{amount:number}] {resource} of|from {unit}')],
    apply(play, { unit: id, resource, amount }) {
      const unit = ownUnit(play.game, play.actor, id);
      take(unit, resource, amount);
      const news = `${unit.name} spent ${amount} ${resource}, leaving ${unit.stock[resource]}.`;
      tellOwners(play, ownersOf(play.game, unit), news);
    },
  }),
];

interface Gift {
  unit: string;
  resource: Resource;
}

function onePoint({ amount = 1, ...gift }: Gift & { amount?: number }): Gift {
  return amount === 1 ? gift : refuse(`Quartermastery: each use is one point. Give 1 ${gift.resource} at a time.`);
}

/** Only paid Restoration is tied to the base. The referee, paying for themselves, is taken to be wherever is needed. */
function requireAtHome(play: AnnulusPlay, soldier: Soldier): void {
  const { game, actor } = play;
  const { name: home } = baseWithId(game, soldier.base);
  insist(play, !soldier.afield, `Restoration: ${soldier.name} must be at ${home}. Send them home first.`);
  if (actor.role === 'referee') return;
  const payer = playerAt(game, actor.seat);
  const objection = `Restoration: whoever pays must be at ${home}, and ${playerName(payer)} is afield. Go home.`;
  insist(play, !payer.afield, objection);
}

function take(unit: Unit, resource: Resource, amount: number): void {
  const held = unit.stock[resource];
  if (held < amount)
    refuse(`Resources: that takes ${amount} ${resource} from ${unit.name}, and there is only ${held}.`);
  unit.stock[resource] -= amount;
}
