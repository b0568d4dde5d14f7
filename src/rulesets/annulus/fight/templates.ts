import { joinWords } from '../../../language/text.ts';
import type { Area } from '../content/stat-block.ts';
import { angleAt, disc, distance, type Hex, ray } from '../scale/hex.ts';
import { hexesInDisc, scaleBurst, scaleReach } from '../scale/ladder.ts';
import { type Battlefield, bearerOf, type Combatant, covers } from './battlefield.ts';
import { screenedFrom } from './sight.ts';

/** The hexes that an area strikes. */
export interface Template {
  full: Hex[];
  half: Hex[];
  /** Whoever set it off, who is caught only if the referee picks them. */
  attacker?: string;
}

export interface Caught {
  target: Combatant;
  members: number;
  /** Members outside the area, who cannot fall. */
  spared: number;
}

/** An attack with no area deals one hit for each attacker, and any member of the target may fall to it. */
export function singleTarget(target: Combatant): Caught {
  return { target, members: 1, spared: 0 };
}

/** A cone is 60° wide. The extra degree keeps hexes that lie exactly on its edge. */
const CONE_HALF_ANGLE = 31;

export function burstAt(field: Battlefield, radius: number, centre: Hex): Template {
  const { rings, fullRings } = scaleBurst(radius, field.rounding);
  const within = field.blocked.filter((hex) => distance(centre, hex) < rings);
  const isSheltered = screenedFrom({ ...field, blocked: within }, centre);
  const struck = disc(field, centre, rings).filter((hex) => !isSheltered(hex));
  if (fullRings === rings) return { full: struck, half: [] };
  const isFull = (hex: Hex): boolean => distance(centre, hex) <= fullRings;
  return { full: struck.filter(isFull), half: struck.filter((hex) => !isFull(hex)) };
}

/** A burst lands on the hex aimed at. A line or a cone starts at the attacker's edge and points that way. */
export function templateOf(field: Battlefield, self: Combatant, { shape, metres }: Area, aim: Hex): Template {
  if (shape === 'burst') return { ...burstAt(field, metres, aim), attacker: self.id };
  const body = bearerOf(field, self);
  if (aim === body.hex) return { full: [], half: [] };
  const length = body.radius + scaleReach(metres, field.rounding).hexes;
  const struck =
    shape === 'line'
      ? ray(field, body.hex, aim, length)
      : disc(field, body.hex, length).filter((hex) => angleAt(body.hex, aim, hex) <= CONE_HALF_ANGLE);
  const isSheltered = screenedFrom(field, body.hex);
  return { full: struck.filter((hex) => !covers(body, hex) && !isSheltered(hex)), half: [] };
}

/** `picks` are the lone creatures caught in half spaces, and the attacker if it is caught at all. */
export function caughtBy(field: Battlefield, template: Template, picks: readonly string[]): Caught[] {
  const [full, half] = [new Set(template.full), new Set(template.half)];
  return field.combatants.flatMap((target) => {
    if (target.id === template.attacker && !picks.includes(target.id)) return [];
    const ground = target.radius === 0 ? [target.hex] : disc(field, target.hex, target.radius);
    const inFull = ground.filter((hex) => full.has(hex)).length;
    const inHalf = ground.filter((hex) => half.has(hex)).length;
    const members =
      target.kind === 'squad'
        ? Math.ceil((target.members * (2 * inFull + inHalf)) / (2 * hexesInDisc(target.radius)))
        : Number(inFull > 0 || (inHalf > 0 && picks.includes(target.id)));
    return members > 0 ? [{ target, members, spared: target.members - members }] : [];
  });
}

/** The lone creatures in each half space that has any, the largest first. The hidden are counted apart, and so spare nobody. */
function crowdsIn(field: Battlefield, { half, attacker }: Template): { hex: Hex; crowd: Combatant[] }[] {
  const loners = field.combatants
    .filter(({ id, kind }) => kind !== 'squad' && id !== attacker)
    .sort((a, b) => volumeOf([b]) - volumeOf([a]));
  return half
    .flatMap((hex) =>
      [false, true].map((hidden) => ({
        hex,
        crowd: loners.filter((loner) => loner.hidden === hidden && covers(loner, hex)),
      })),
    )
    .filter(({ crowd }) => crowd.length > 0);
}

/** Those whom the referee may pick or leave out. */
export function pickable(field: Battlefield, template: Template): Combatant[] {
  const struck = [...template.full, ...template.half];
  const attacker = field.combatants.filter(
    (piece) => piece.id === template.attacker && struck.some((hex) => covers(piece, hex)),
  );
  return [...new Set([...crowdsIn(field, template).flatMap(({ crowd }) => crowd), ...attacker])];
}

/** What Muster picks when the referee does not: the largest first, until half the volume is covered. */
export function usualPicks(field: Battlefield, template: Template): string[] {
  const picked = crowdsIn(field, template).flatMap(({ crowd }) =>
    crowd.filter((_, index) => 2 * volumeOf(crowd.slice(0, index)) < volumeOf(crowd)),
  );
  return [...new Set(picked.map(({ id }) => id))];
}

export function objectToPicks(field: Battlefield, template: Template, picks: readonly string[]): string | null {
  for (const { hex, crowd } of crowdsIn(field, template)) {
    const picked = crowd.filter(({ id }) => picks.includes(id));
    const names = joinWords(crowd.map(({ name }) => name));
    const whole = volumeOf(crowd);
    if (2 * volumeOf(picked) < whole) return `Half spaces: in ${hex}, pick at least half the volume of ${names}.`;
    if (whole > 0 && 2 * volumeOf(picked.slice(1)) >= whole) {
      return `Half spaces: in ${hex}, stop picking once half the volume of ${names} is covered.`;
    }
  }
  return null;
}

/** Each size is twice the one below. An embedded officer takes no space, and so has no volume. */
function volumeOf(creatures: readonly Combatant[]): number {
  return creatures.reduce((sum, { size, share }) => sum + (share > 0 ? 2 ** size : 0), 0);
}
