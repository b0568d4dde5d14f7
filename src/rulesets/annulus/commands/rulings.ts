import { z } from 'zod';
import type { Choice } from '../../../commands/fields.ts';
import { sentenceOf } from '../../../commands/read.ts';
import { refuse } from '../../../engine/refusal.ts';
import { capitalise, counted } from '../../../language/text.ts';
import { countSchema, MAX_HITS, MAX_LEVEL, POOLS, type Pool, RESOURCES, reasonSchema } from '../content/values.ts';
import { retire, setPools, tellFigures } from '../fight/pieces.ts';
import { afterHits } from '../fight/strikes.ts';
import { markFought } from '../fight/turns.ts';
import { heal, healingLimit, lessArmour, PER_MEMBER, poolsOf, writePools } from '../health.ts';
import { asKind, formOf, fullPools, headcount, ownersOf, pieceOf, profileOf, unitWithId } from '../lookup.ts';
import { announce, tellOwners, witnessesOf } from '../play.ts';
import { anyUnitField, command, field, unitAt } from './entry.ts';

// What the referee enters directly, because the core rules or the story decided it.

const RULINGS = { by: 'referee', group: 'Rulings' } as const;

const poolChoices = (): Choice[] => POOLS.map((value) => ({ value, label: capitalise(value) }));

export const RULING_COMMANDS = [
  command({
    type: 'damage',
    ...RULINGS,
    title: 'Deal damage',
    help: 'Type the hits as 7, or 3 4 9, or 10x3.',
    fields: {
      unit: anyUnitField,
      hits: field(z.array(countSchema).min(1).max(MAX_HITS), { label: 'Damage', control: 'hits' }),
      armour: field(z.boolean().default(false), {
        label: (at) => `Take off armour (${unitAt(at)?.profile.armour ?? 0})`,
      }),
    },
    typed: (say) => [
      say('damage {unit} for|by {hits} less armour|armor', (damage) => ({ ...damage, armour: true })),
      say('damage {unit} for|by {hits}'),
    ],
    apply(play, { unit: id, hits, armour: armoured }) {
      const { game } = play;
      const unit = unitWithId(game, id);
      const armour = armoured ? profileOf(game, unit).armour : 0;
      const landed = hits.map((hit) => lessArmour(hit, armour));
      if (game.fight && pieceOf(game, id)) markFought(game.fight, id);
      const wounding = setPools(play, unit, afterHits(unit, landed, game.pack.settings.stackedHealth));
      const amounts = new Set(landed).size === 1 ? landed[0] : landed.join(', ');
      const working = armour > 0 ? `, after armour ${armour}` : '';
      tellFigures(play, wounding);
      const text = `${unit.name} took ${counted(hits.length, 'hit')} of ${amounts}${working}: ${wounding.seen}`;
      return { topic: 'attack', text, audience: wounding.witnesses };
    },
  }),
  command({
    type: 'heal',
    ...RULINGS,
    title: 'Heal',
    help: 'Healing raises no dead.',
    fields: {
      unit: anyUnitField,
      pool: field(z.enum(POOLS), { options: poolChoices, initial: (): Pool => 'flesh' }),
      amount: countSchema.min(1),
    },
    typed: (say) => [say('heal {unit} for|by {amount:number} {pool}')],
    apply(play, { unit: id, pool, amount }) {
      const { game } = play;
      const unit = unitWithId(game, id);
      if (headcount(unit) === 0)
        refuse(`Healing: it raises no dead. Restore or replace ${unit.name}, or set their pools.`);
      const limit = formOf(unit) === 'squad' ? healingLimit(unit.pools) : fullPools(game, unit);
      const healed = heal(unit.pools, pool, amount, limit);
      const gained = `${healed[pool] - unit.pools[pool]} ${capitalise(pool)}`;
      const wasCut = healed[pool] < unit.pools[pool] + amount;
      const why = formOf(unit) === 'squad' ? `${PER_MEMBER} for each living member` : 'a full pool';
      const wounding = setPools(play, unit, healed);
      tellFigures(play, wounding);
      const text = `${unit.name} recovered ${gained}: ${wounding.seen}${wasCut ? ` Healing stops at ${why}.` : ''}`;
      return { text, audience: wounding.witnesses };
    },
  }),
  command({
    type: 'adjust',
    ...RULINGS,
    title: 'Set figures',
    help: 'Sets pools, a level or resources, whatever the rules say.',
    fields: {
      unit: anyUnitField,
      pools: field(z.partialRecord(z.enum(POOLS), countSchema), {
        partial: true,
        options: poolChoices,
        initial: (at) => unitAt(at)?.pools,
      }).optional(),
      level: field(z.int().min(1).max(MAX_LEVEL), {
        initial: ({ view, values }) =>
          view.bases.flatMap(({ soldiers }) => soldiers).find(({ id }) => id === values.unit)?.level,
        hidden: (at) => unitAt(at)?.kind === 'creature',
      }).optional(),
      stock: field(z.partialRecord(z.enum(RESOURCES), countSchema), {
        label: 'Resources',
        partial: true,
        initial: (at) => unitAt(at)?.stock,
      }).optional(),
    },
    typed: (say) => [
      say('kill {unit}', ({ unit }) => ({ unit, pools: poolsOf(() => 0) })),
      say('set {unit} pools [to] {pools}'),
      say('set {unit} level [to] {level:number}'),
      say('set {unit} {resource} [to] {amount:number}', ({ unit, resource, amount }) => ({
        unit,
        stock: { [resource]: amount },
      })),
    ],
    apply(play, { unit: id, pools: changed, level, stock }) {
      const { game } = play;
      const unit = unitWithId(game, id);
      const owners = ownersOf(game, unit);
      if (changed) {
        const pools = { ...unit.pools, ...changed };
        const full = fullPools(game, unit);
        if (POOLS.some((pool) => pools[pool] > full[pool]))
          refuse(`The pools of ${unit.name} stop at ${writePools(full)}.`);
        const wounding = setPools(play, unit, pools);
        const text = `The referee set the pools of ${unit.name}: ${wounding.seen}`;
        tellFigures(play, wounding);
        if (level === undefined && !stock) return { text, audience: wounding.witnesses };
        announce(play, wounding.witnesses, 'ruling', text);
      }
      if (level !== undefined) {
        asKind(unit, 'squad', 'officer').level = level;
        tellOwners(play, owners, `The referee set ${unit.name} to level ${level}.`);
      }
      if (stock) {
        unit.stock = { ...unit.stock, ...stock };
        const held = RESOURCES.map((resource) => `${unit.stock[resource]} ${resource}`).join(', ');
        tellOwners(play, owners, `The referee set the stock of ${unit.name} to ${held}.`);
      }
      return undefined;
    },
  }),
  command({
    type: 'bar',
    ...RULINGS,
    title: 'Bar a unit',
    help: 'Keeps it out of a situation that does not suit it. Type "bar UNIT because REASON".',
    fields: { unit: anyUnitField, reason: field(reasonSchema.nullable(), { as: () => reasonSchema }) },
    typed: (say) => [
      say('bar {unit}', ({ unit }, { reason }) => ({
        unit,
        reason: reason ? sentenceOf(reason) : refuse('Give a reason: "bar UNIT because REASON".'),
      })),
      say('unbar {unit}', ({ unit }) => ({ unit, reason: null })),
    ],
    apply(play, { unit: id, reason }) {
      const unit = unitWithId(play.game, id);
      unit.barred = reason;
      const ruling = reason === null ? `lifted the bar on ${unit.name}` : `barred ${unit.name}: ${reason}`;
      announce(play, witnessesOf(play.game, unit), 'ruling', `The referee ${ruling}.`);
    },
  }),
  command({
    type: 'remove',
    ...RULINGS,
    danger: true,
    title: 'Remove a unit',
    help: 'Takes it out of the campaign, and frees its place.',
    fields: { unit: anyUnitField },
    typed: (say) => [say('remove {unit}')],
    apply(play, { unit: id }) {
      const { game } = play;
      const unit = unitWithId(game, id);
      announce(play, witnessesOf(game, unit), 'ruling', `The referee removed ${unit.name} from the campaign.`);
      retire(game, unit);
      game.units = game.units.filter((other) => other.id !== id);
    },
  }),
];
