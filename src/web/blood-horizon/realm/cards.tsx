import { Hourglass, Sparkles, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import {
  armyLimit,
  countUnits,
  describeEffects,
  describeTier,
  favourLevel,
  favourOf,
  inPlay,
  inTraining,
  isZealous,
  tiersReached,
  timersOf,
  trackNamed,
  type Unit,
  unitType,
  type Warlord,
  writeWays,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Card, Figure, Meter, Row, Stack } from '../../kit/index.ts';
import { UnitFigures } from '../parts/amounts.tsx';
import { unitIcon } from '../parts/icons.ts';
import { useWorld } from '../parts/world.ts';

export function ArmyCard({ warlord }: { warlord: Warlord }): ReactNode {
  const { pack, turn } = useWorld();
  const limit = armyLimit(pack, warlord);
  const size = (
    <span className="small muted">
      {warlord.units.length} of{' '}
      <Figure label="Army limit" total={limit}>
        {counted(limit.value, 'unit')}
      </Figure>
    </span>
  );
  return (
    <Card title="Army" icon={Users} actions={size}>
      {isZealous(warlord, turn) && (
        <Row>
          <Badge tone="good">Zealous: +{pack.settings.zealStrength} Strength</Badge>
        </Row>
      )}
      {warlord.units.length === 0 ? (
        <p className="muted">No units.</p>
      ) : (
        <ul className="bh-rows">
          <UnitRows units={inPlay(warlord)} />
          <UnitRows units={inTraining(warlord)} training />
        </ul>
      )}
    </Card>
  );
}

function UnitRows({ units, training }: { units: Unit[]; training?: boolean }): ReactNode {
  const { pack } = useWorld();
  return Object.entries(countUnits(units)).map(([name, count]) => {
    const { strength, hp, upkeep } = unitType(pack, name);
    const Icon = unitIcon(pack, name);
    return (
      <li key={name}>
        <span className="bh-emblem">
          <Icon />
        </span>
        <div>
          <Row justify="between" gap={1}>
            <strong>
              {count} {name}
            </strong>
            {training && <Badge tone="info">Training</Badge>}
            <UnitFigures strength={strength} hp={hp} />
          </Row>
          <p className="bh-aside">Upkeep: {writeWays(pack, upkeep)}</p>
        </div>
      </li>
    );
  });
}

/** `secrets` adds the tracks that only the referee may see. */
export function ProgressCard({ warlord, secrets }: { warlord: Warlord; secrets: boolean }): ReactNode {
  const { pack } = useWorld();
  const tracks = Object.keys(pack.tracks).filter((track) => secrets || !trackNamed(pack, track).secret);
  return (
    <Card title="Progress" icon={Sparkles}>
      {tracks.map((track) => (
        <Track key={track} warlord={warlord} track={track} />
      ))}
      {warlord.kingdom !== null && pack.kingdom.effects.length > 0 && (
        <p className="small muted">
          <strong>{warlord.kingdom}.</strong> {describeEffects(pack, pack.kingdom.effects)}
        </p>
      )}
      {pack.favour.most > 0 && (
        <p className="small">
          Favour is {favourOf(warlord)}, and moves towards{' '}
          <Figure label="Level of favour" total={favourLevel(pack, warlord)} />
        </p>
      )}
    </Card>
  );
}

function Track({ warlord, track }: { warlord: Warlord; track: string }): ReactNode {
  const { pack } = useWorld();
  const { pointsPerTier } = pack.settings;
  const points = warlord.points[track] ?? 0;
  const reached = tiersReached(pack, warlord, track);
  const isLast = reached.length === trackNamed(pack, track).tiers.length;
  const passed = reached.length * pointsPerTier;
  return (
    <Stack gap={1}>
      <Meter
        label={reached.length > 0 ? `${track}, tier ${reached.length}` : track}
        value={isLast ? Math.min(points, pointsPerTier) : points - passed}
        max={pointsPerTier}
        text={isLast ? `${points}` : `${points} of ${passed + pointsPerTier} for tier ${reached.length + 1}`}
      />
      {[...reached.entries()].map(([level, tier]) => (
        <p key={level} className="small muted">
          <strong>{tier.name}.</strong> {describeTier(pack, tier)}
        </p>
      ))}
    </Stack>
  );
}

export function TimersCard({ warlord }: { warlord: Warlord }): ReactNode {
  const timers = timersOf(useWorld(), warlord);
  return (
    <Card title="Under way" icon={Hourglass}>
      {timers.length === 0 ? (
        <p className="muted">Nothing is counting down.</p>
      ) : (
        <ul className="bh-rows">
          {[...timers.entries()].map(([place, { turn, text }]) => (
            <li key={place}>
              <Badge tone={turn === null ? 'neutral' : 'accent'}>{turn === null ? 'Paused' : `Turn ${turn}`}</Badge>
              <div>{text}</div>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
