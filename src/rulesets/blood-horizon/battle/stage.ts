import type { Pack } from '../content/schema.ts';
import type { Stance } from '../content/values.ts';
import { theatreOf } from '../map/places.ts';
import { hasAbility } from '../realm/army.ts';
import { holding } from '../realm/provinces.ts';
import type { Conflict, Role, Warlord, World } from '../state.ts';
import { type Feature, featuresAt } from '../war/battlefields.ts';
import { enemyOf } from '../war/conflicts.ts';
import { edgeOn, lineOn, rulesOn } from './battlefield.ts';
import { contingentsOf } from './contingents.ts';
import { arrange, type Combatant, combatant, fortification, homeGuard, withAlliedOrders } from './line.ts';
import type { Muster, Soldier } from './muster.ts';
import { type Mark, marksFor } from './pillage.ts';
import { COUNTER, type Force, type Profile } from './profile.ts';
import { withProwess } from './prowess.ts';
import { chooseSite, commandOf, gambitOf, type Leadership, type Site } from './site.ts';

/** A side as it stands when the first die is rolled. */
export interface Deployment {
  command: Leadership;
  stance: Stance;
  redeployed: boolean;
  line: Combatant[];
  marks: Mark[];
}

export interface Battle extends Record<Role, Deployment> {
  conflict: Conflict;
  site: Site;
  /** Its ground and weather. */
  features: Feature[];
}

/** Settles the site, the plans and the totals. It changes nothing and rolls nothing. */
export function setStage(world: World, conflict: Conflict, muster: Muster): Battle {
  const { pack } = world;
  const commands = {
    attacker: commandOf(world, conflict, 'attacker', muster.attacker),
    defender: commandOf(world, conflict, 'defender', muster.defender),
  };
  const target = holding(world, conflict.target);
  const site = chooseSite(pack, theatreOf(world, target), commands);
  const features = featuresAt(world, conflict.target);

  function deploy(role: Role, soldiers: Soldier[]): Deployment {
    const command = commands[role];
    const enemy = commands[enemyOf(role)];
    const redeployed = gambitOf(command, enemy)?.kind === 'redeploy';
    const { stance, line, linesAgainst } = command.plan;
    const order = (redeployed ? linesAgainst?.[enemy.plan.stance] : undefined) ?? line;
    const commanded = arrange(pack, soldiers, order);
    const placed = pack.settings.alliedOrders
      ? withAlliedOrders(pack, commanded, command.commander, conflict.target)
      : commanded;
    const home = role === 'defender' ? site : null;
    const drawn = drawLine(pack, command, placed, home, target.owner);
    return {
      command,
      stance: redeployed ? COUNTER[enemy.plan.stance] : stance,
      redeployed,
      line: lineOn(features, pack, role, withProwess(world, conflict, role, drawn)),
      marks: marksFor(world, conflict, role, command.commander),
    };
  }

  const defenders = site.defended ? muster.defender : [];
  return {
    conflict,
    site,
    features,
    attacker: deploy('attacker', muster.attacker),
    defender: deploy('defender', defenders),
  };
}

export function profileOf(pack: Pack, battle: Battle): Profile {
  function force(role: Role): Force {
    const { line, stance, command, marks } = battle[role];
    const stanceEdge = COUNTER[battle[enemyOf(role)].stance] === stance ? pack.settings.stanceEdge : 0;
    const { contingents, memberOf } = contingentsOf(pack, battle.conflict, command, line);
    return {
      line: line.map(({ type, from, strength, hp }) => ({
        ...memberOf(from),
        strength: strength.value,
        hp: hp.value,
        snipes: hasAbility(pack, type, 'snipes'),
        pillages: typeof from === 'object' && hasAbility(pack, type, 'pillages'),
      })),
      edge: stanceEdge + edgeOn(battle.features, role, stance),
      withdrawAfter: command.plan.withdrawAfter ?? null,
      ...(contingents.length > 0 && { contingents }),
      marks: marks.length,
    };
  }
  return { attacker: force('attacker'), defender: force('defender'), rules: rulesOn(battle.features, pack.settings) };
}

function drawLine(
  pack: Pack,
  command: Leadership,
  soldiers: Soldier[],
  home: Site | null,
  owner: Warlord,
): Combatant[] {
  const walls = fortification(pack, home?.province ?? null, owner);
  const general = command.generalship.map(({ source, strength }) => ({ label: source, value: strength }));
  const bonuses = { strength: [...walls.strength, ...general], hp: walls.hp };
  return [
    ...(home ? homeGuard(pack, home, bonuses, owner) : []),
    ...soldiers.map((soldier) => combatant(pack, soldier.unit.type, soldier, bonuses)),
  ];
}
