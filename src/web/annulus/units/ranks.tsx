import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import {
  membersOf,
  PER_MEMBER,
  POOLS,
  type Pools,
  SQUAD_MEMBERS,
  soldiersOf,
  type Unit,
} from '../../../rulesets/annulus/client.ts';
import { Meter } from '../../kit/index.ts';
import './units.css';

interface RanksProps {
  pools: Pools;
  /** The pools after a blow that has yet to land, at its lightest and at its heaviest. */
  threat?: { least: Pools; most: Pools } | undefined;
}

const WIDTH = 30;
const BAR = 22;

/** A squad as its ten soldiers, each over their own Attention, Energy and Flesh. */
export function Ranks({ pools, threat }: RanksProps): ReactNode {
  const members = membersOf(pools);
  return (
    <svg
      className="ranks"
      viewBox={`0 0 ${WIDTH * SQUAD_MEMBERS} 48`}
      role="img"
      aria-label={`${members} of ${SQUAD_MEMBERS} soldiers standing`}
    >
      {[...soldiersOf(pools).entries()].map(([place, soldier]) => (
        <g key={place} data-state={stateOf(soldier, place, threat)} transform={`translate(${place * WIDTH + 4})`}>
          <path className="ranks-soldier" d="M11 2a5 5 0 1 0 .01 0zM2 29v-6a9 9 0 0 1 18 0v6z" />
          {soldier.flesh > 0 &&
            POOLS.map((pool, row) => (
              <g key={pool} data-pool={pool} transform={`translate(0 ${33 + row * 5})`}>
                <rect className="ranks-track" width={BAR} height={3.5} rx={1} />
                <rect className="ranks-left" width={(BAR * soldier[pool]) / PER_MEMBER} height={3.5} rx={1} />
              </g>
            ))}
        </g>
      ))}
    </svg>
  );
}

function stateOf(soldier: Pools, place: number, threat: RanksProps['threat']): string {
  if (soldier.flesh === 0) return 'dead';
  if (threat && place >= membersOf(threat.least)) return 'doomed';
  if (threat && place >= membersOf(threat.most)) return 'at-risk';
  return POOLS.every((pool) => soldier[pool] === PER_MEMBER) ? 'whole' : 'hurt';
}

/** The three pools in figures, which also serves as the key to the bars' colours. */
export function PoolFigures({ pools }: { pools: Pools }): ReactNode {
  return (
    <p className="pool-figures small">
      {POOLS.map((pool) => (
        <span key={pool} data-pool={pool}>
          {capitalise(pool)} <strong className="numeric">{pools[pool]}</strong>
        </span>
      ))}
    </p>
  );
}

interface HealthProps {
  kind: Unit['kind'];
  pools: Pools;
  fullPools: Pools;
  /** A word in place of the figures, for which `pools` then only stands in. */
  wounds?: string | null;
}

export function Health({ kind, pools, fullPools, wounds }: HealthProps): ReactNode {
  if (wounds) {
    const members = kind === 'squad' ? `, with ${membersOf(pools)} of ${SQUAD_MEMBERS} standing` : '';
    return <Meter label="Wounds" value={pools.flesh} max={fullPools.flesh} text={`${capitalise(wounds)}${members}`} />;
  }
  if (kind === 'squad') {
    return (
      <div>
        <Ranks pools={pools} />
        <PoolFigures pools={pools} />
      </div>
    );
  }
  return (
    <div className="pool-meters">
      {POOLS.map((pool) => (
        <div key={pool} data-pool={pool}>
          <Meter
            label={capitalise(pool)}
            value={pools[pool]}
            max={fullPools[pool]}
            text={`${pools[pool]}/${fullPools[pool]}`}
          />
        </div>
      ))}
    </div>
  );
}
