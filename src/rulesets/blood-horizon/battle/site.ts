import { warlordAt } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import type { Stance } from '../content/values.ts';
import { publicSource, realmEffects } from '../realm/effects.ts';
import { type Holding, hasFortress, provinceTitle } from '../realm/provinces.ts';
import type { Conflict, Plan, Province, Role, Warlord, World } from '../state.ts';
import { planFor } from '../war/plans.ts';
import type { Soldier } from './muster.ts';

/** Who leads a side on the day, and with what plan. */
export interface Leadership {
  commander: Warlord;
  plan: Plan & { stance: Stance };
  /** What the commander's traits add to each unit's Strength. Empty unless the commander is a General. */
  generalship: { source: string; strength: number }[];
}

/** A named commander must field a unit. An unnamed raid cannot use a General, which would give it away. */
export function commandOf(world: World, conflict: Conflict, role: Role, soldiers: Soldier[]): Leadership {
  const side = conflict[role];
  const named = soldiers.find(({ owner }) => owner.seat === side.commander)?.owner;
  const commander = named ?? warlordAt(world, side.leader);
  const raiding = conflict.kind === 'raid' && role === 'attacker';
  const generalship = raiding
    ? []
    : realmEffects(world.pack, commander, 'general').map(({ source, effect }) => ({
        source: publicSource(world.pack, source),
        strength: effect.strength,
      }));
  return { commander, plan: planFor(commander, conflict.target, raiding), generalship };
}

/** The choice that a General's plan makes. Opposing Generals cancel each other's. */
export function gambitOf(own: Leadership, enemy: Leadership): Plan['gambit'] {
  return own.generalship.length > 0 && enemy.generalship.length === 0 ? own.plan.gambit : undefined;
}

export interface Site {
  /** The province whose defences and garrison count. Null is open ground, which has neither. */
  province: Province | null;
  /** The provinces under attack, whose levies rally wherever the battle is: the target, and a fortress that is stormed. */
  attacked: Province[];
  /** False where the defending army sits in a Fortress that the attacker passes by. */
  defended: boolean;
  /** How the battle came to be here, for the report. */
  story: string[];
}

/** Wherever the battle is fought, the prize is still the target. */
export function chooseSite(pack: Pack, target: Holding, commands: Record<Role, Leadership>): Site {
  const site = meetingPlace(pack, target, commands);
  if (site.province && hasFortress(pack, site.province)) return site;

  const { attacker, defender } = commands;
  if (site.province && gambitOf(attacker, defender)?.kind === 'change site') {
    return moved(site, null, `${attacker.commander.name}, a general, draws the battle onto open ground.`);
  }
  const gambit = gambitOf(defender, attacker);
  const chosen = gambit?.kind === 'change site' && target.owner.provinces.find(({ id }) => id === gambit.site);
  if (chosen && chosen !== site.province && !hasFortress(pack, chosen)) {
    return moved(site, chosen, `${defender.commander.name}, a general, moves the battle to ${provinceTitle(chosen)}.`);
  }
  return site;
}

function meetingPlace(pack: Pack, target: Holding, { attacker, defender }: Record<Role, Leadership>): Site {
  const { province } = target;
  const site: Site = { province, attacked: [province], defended: true, story: [] };
  const held = fortressHeld(pack, target, defender.plan.ground);
  if (!held && hasFortress(pack, province)) {
    return { ...site, province: null, story: ['The defenders sally out onto open ground.'] };
  }
  if (!held) return { ...site, story: [`The battle is at ${provinceTitle(province)}.`] };

  const holding = `The defenders hold the fortress of ${provinceTitle(held)}.`;
  if (held === province) return { ...site, story: [holding] };
  if (attacker.plan.storm) {
    return { ...site, province: held, attacked: [province, held], story: [holding, 'The attackers storm it.'] };
  }
  const bypass = `The attackers pass it by, and ${province.id} has only its garrison and levies.`;
  return { ...site, defended: false, story: [holding, bypass] };
}

/** Without a plan that can be followed, the defenders hold only if the target itself is a Fortress. */
function fortressHeld(pack: Pack, { owner, province }: Holding, ground: Plan['ground']): Province | undefined {
  if (ground?.kind === 'sally') return undefined;
  const atTarget = hasFortress(pack, province) ? province : undefined;
  if (!ground) return atTarget;
  const fortresses = owner.provinces.filter((candidate) => hasFortress(pack, candidate));
  if (ground.fortress === null) return atTarget ?? fortresses[0];
  return fortresses.find(({ id }) => id === ground.fortress) ?? atTarget;
}

function moved(site: Site, province: Province | null, how: string): Site {
  return { ...site, province, story: [...site.story, how] };
}
