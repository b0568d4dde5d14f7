import type { ReactNode } from 'react';
import { signed } from '../../../engine/total.ts';
import { capitalise } from '../../../language/text.ts';
import {
  type Attack,
  bulkOf,
  describeSpace,
  type Feat,
  type Leadership,
  type Rounding,
  type StatBlock,
  type Step,
  scaleBurst,
  scaleReach,
  type Unit,
  writeBurst,
  writePools,
  writeReach,
  writeRung,
} from '../../../rulesets/annulus/client.ts';
import { useAnnulus } from '../parts.tsx';
import './blocks.css';

export function BlockSummary({ block, kind }: { block: StatBlock; kind: Unit['kind'] }): ReactNode {
  const { offLadder, soldierLevel } = useAnnulus().pack.settings;
  const mounted = block.mount === null ? '' : `, on a size ${block.mount} mount`;
  const facts = [
    ['Archetypes', block.archetypes.map(({ name, levels }) => `${name} ${levels}`).join(', ')],
    ['Abilities', block.abilities.join(', ')],
    ['Ratings', block.ratings.map(({ name, value }) => `${name} ${value}`).join(', ')],
    ['Size', `${block.size}${mounted}: ${describeSpace(bulkOf(block), kind === 'squad')}`],
    ['Armour', block.armour > 0 ? `${block.armour}` : ''],
    ['Pools', kind === 'officer' ? writePools(block.pools) : ''],
    ...block.attacks.map((attack) => [attack.name, describeAttack(attack, offLadder)]),
    ...block.feats.map((feat) => [feat.name, describeFeat(feat)]),
    ['Gives their squad', block.leads ? describeGains(block.leads).join(', ') : ''],
    ['Crew', block.crew === null ? '' : `Size ${block.crew} or more`],
    ...block.track.map((step, index) => [`At level ${soldierLevel + index + 1}`, describeStep(step)]),
  ].filter(([, value]) => value !== '');
  return (
    <dl className="block-facts small">
      {[...facts.entries()].map(([place, [label, value]]) => (
        <div key={place}>
          <dt className="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** "1d4+1 damage, reach 20 m (5 hexes), 1d20+4 against 10" */
export function describeAttack({ damage, reach, area, toHit }: Attack, rounding: Rounding): string {
  const scaled = (metres: number): string => {
    const length = scaleReach(metres, rounding);
    return `${writeRung(length)} (${writeReach(length)})`;
  };
  const burst = area?.shape === 'burst' && scaleBurst(area.metres, rounding);
  return [
    `${damage} damage`,
    area && !burst ? `${area.shape} of ${scaled(area.metres)}` : `reach ${scaled(reach)}`,
    burst && `burst ${writeRung(burst)} (${writeBurst(burst)})`,
    toHit && `if ${toHit.roll} makes ${toHit.against}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function describeFeat({ amount, heals, reach }: Feat): string {
  return `${heals ? `heals ${amount} ${capitalise(heals)}` : amount} for each member${reach === null ? '' : `, reach ${reach} m`}`;
}

function describeStep(step: Step): string {
  return [step.archetype, ...describeGains(step)].join(', ');
}

function describeGains({ abilities, ratings, armour, damage, toHit }: Leadership): string[] {
  const gains = [
    ...ratings,
    { name: 'armour', value: armour },
    { name: 'damage', value: damage },
    { name: 'to hit', value: toHit },
  ];
  const figures = gains.filter(({ value }) => value !== 0).map(({ name, value }) => `${name} ${signed(value)}`);
  return [...abilities, ...figures];
}
