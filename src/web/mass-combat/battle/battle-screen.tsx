import { Castle, CloudFog, Flag, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeDate } from '../../../rulesets/mass-combat/colony/dates.ts';
import { describeEntry } from '../../../rulesets/mass-combat/rulebook/entries.ts';
import type { BattleView } from '../../../rulesets/mass-combat/view/types.ts';
import { Badge, Card, Empty, LinkButton, Page, Row, Table } from '../../kit/index.ts';
import { activeArmies, useWar } from '../parts/war.ts';
import { Aftermath } from './aftermath.tsx';
import { Battlefield } from './battlefield.tsx';
import { RefereeActions } from './referee-actions.tsx';
import { isUnderWay } from './squares.ts';
import { Phases, TurnBar } from './turn-bar.tsx';

export function BattleScreen(): ReactNode {
  const { battle, isReferee } = useWar();
  const actions = isReferee && <RefereeActions battle={battle} />;
  if (!battle) {
    return (
      <Page title="Battle" actions={actions}>
        <Peace />
        <Chronicle />
      </Page>
    );
  }
  return (
    <Page title={battle.name} width="full" lead={<Situation battle={battle} />} actions={actions}>
      {battle.phase === 'over' && <Aftermath battle={battle} />}
      <Battlefield key={String(battle.phase === 'setup')} battle={battle} />
      {battle.phase === 'over' ? <Chronicle /> : <TurnBar battle={battle} />}
    </Page>
  );
}

function Situation({ battle }: { battle: BattleView }): ReactNode {
  const conditions = useWar().pack.conditions.filter(({ name }) => battle.conditions.includes(name));
  return (
    <Row gap={3}>
      {isUnderWay(battle) ? (
        <Phases battle={battle} />
      ) : (
        <span>
          {battle.sides[0].name} against {battle.sides[1].name}
        </span>
      )}
      {conditions.map((condition) => (
        <Badge key={condition.name} tone="info" icon={CloudFog} title={describeEntry(condition)}>
          {condition.name}
        </Badge>
      ))}
    </Row>
  );
}

function Peace(): ReactNode {
  const war = useWar();
  if (!war.isReferee)
    return (
      <Empty icon={Swords} title="No battle is being fought">
        The map appears here as soon as the referee lays one out.
      </Empty>
    );
  if (war.colonies.length === 0) {
    const found = (
      <LinkButton icon={Castle} to={`${war.base}/colonies`}>
        Start with a colony
      </LinkButton>
    );
    return (
      <Empty icon={Castle} title="A war needs two sides" actions={found}>
        Found a colony for the party and one for its enemy, and raise their armies. Then lay out a battle here.
      </Empty>
    );
  }
  if (activeArmies(war).length < 2) {
    const raise = (
      <LinkButton icon={Flag} to={`${war.base}/armies/raise`}>
        Raise an army
      </LinkButton>
    );
    return (
      <Empty icon={Flag} title="A battle needs two armies" actions={raise}>
        Raise them step by step, or import them on the Armies page.
      </Empty>
    );
  }
  return (
    <Empty icon={Swords} title="No battle is being fought">
      Lay one out to fight it on the map, or settle a side battle in one click.
    </Empty>
  );
}

function Chronicle(): ReactNode {
  const { chronicle } = useWar();
  if (chronicle.length === 0) return null;
  return (
    <Card title="Battles fought">
      <Table
        label="Battles fought, newest first"
        phone="stack"
        rows={chronicle.toReversed()}
        columns={[
          { header: 'Battle', cell: ({ name }) => name },
          { header: 'When', cell: ({ day }) => describeDate(day) },
          { header: 'Result', cell: ({ result }) => result },
        ]}
      />
    </Card>
  );
}
