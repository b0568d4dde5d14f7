import { refuse } from '../../engine/refusal.ts';
import { capitalise, counted } from '../../language/text.ts';
import type { CommandOf } from './command.ts';
import { POOLS, RESOURCES } from './content/values.ts';
import { markFought } from './fight/actions.ts';
import { retire, setPools } from './fight/casualties.ts';
import { afterHits } from './fight/strikes.ts';
import { heal, healingLimit, lessArmour, PER_MEMBER, writePools } from './health.ts';
import { asKind, baseWithId, headcount, ownersOf, pieceOf, unitWithId } from './lookup.ts';
import { announce, type Play, tellOwners, witnessesOf } from './play.ts';
import { fullPools, profileOf } from './profile.ts';

// What the referee enters directly, because the core rules or the story decided it.

export function enterDamage(play: Play, { unit: id, hits, armour: armoured }: CommandOf<'damage'>): void {
  const { game } = play;
  const unit = unitWithId(game, id);
  const witnesses = witnessesOf(game, unit);
  const armour = armoured ? profileOf(game, unit).armour : 0;
  const landed = hits.map((hit) => lessArmour(hit, armour));
  if (game.fight && pieceOf(game, id)) markFought(game.fight, id);
  const result = setPools(play, unit, afterHits(unit, landed, game.pack.settings.stackedHealth));
  const amounts = new Set(landed).size === 1 ? landed[0] : landed.join(', ');
  const working = armour > 0 ? `, after armour ${armour}` : '';
  announce(
    play,
    witnesses,
    'attack',
    `${unit.name} took ${counted(hits.length, 'hit')} of ${amounts}${working}: ${result}`,
  );
}

export function enterHealing(play: Play, { unit: id, pool, amount }: CommandOf<'heal'>): void {
  const { game } = play;
  const unit = unitWithId(game, id);
  if (headcount(unit) === 0) refuse(`Healing: it raises no dead. Restore or replace ${unit.name}, or set their pools.`);
  const healed = heal(
    unit.pools,
    pool,
    amount,
    unit.kind === 'squad' ? healingLimit(unit.pools) : fullPools(game, unit),
  );
  const gained = `${healed[pool] - unit.pools[pool]} ${capitalise(pool)}`;
  const wasCut = healed[pool] < unit.pools[pool] + amount;
  const why = unit.kind === 'squad' ? `${PER_MEMBER} for each living member` : 'a full pool';
  const result = `${setPools(play, unit, healed)}${wasCut ? ` Healing stops at ${why}.` : ''}`;
  announce(play, witnessesOf(game, unit), 'ruling', `${unit.name} recovered ${gained}: ${result}`);
}

export function adjust(play: Play, { unit: id, pools, level, stock }: CommandOf<'adjust'>): void {
  const { game } = play;
  const unit = unitWithId(game, id);
  const owners = ownersOf(game, unit);
  if (pools) {
    const full = fullPools(game, unit);
    if (POOLS.some((pool) => pools[pool] > full[pool]))
      refuse(`The pools of ${unit.name} stop at ${writePools(full)}.`);
    const witnesses = witnessesOf(game, unit);
    announce(play, witnesses, 'ruling', `The referee set the pools of ${unit.name}: ${setPools(play, unit, pools)}`);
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
}

/** For an action that was not played on the map. */
export function credit(play: Play, { unit, tested }: CommandOf<'credit'>): void {
  const { game } = play;
  const squad = asKind(unitWithId(game, unit), 'squad');
  squad.tested = tested;
  if (game.fight && !tested) game.fight.fought = game.fight.fought.filter((id) => id !== unit);
  const ruling = `The referee ruled that ${squad.name} ${tested ? 'have' : 'have not'} faced an appropriate threat.`;
  tellOwners(play, baseWithId(game, squad.base).owners, ruling);
}

export function bar(play: Play, { unit: id, reason }: CommandOf<'bar'>): void {
  const unit = unitWithId(play.game, id);
  unit.barred = reason;
  const ruling = reason === null ? `lifted the bar on ${unit.name}` : `barred ${unit.name}: ${reason}`;
  announce(play, witnessesOf(play.game, unit), 'ruling', `The referee ${ruling}.`);
}

export function remove(play: Play, { unit: id }: CommandOf<'remove'>): void {
  const { game } = play;
  const unit = unitWithId(game, id);
  announce(play, witnessesOf(game, unit), 'ruling', `The referee removed ${unit.name} from the campaign.`);
  retire(game, unit);
  game.units = game.units.filter((other) => other.id !== id);
}
