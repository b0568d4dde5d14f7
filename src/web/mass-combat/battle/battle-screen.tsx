import { Castle, CloudFog, Flag, Swords, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { type BattleView, describeDate, describeEntry, isUnderWay } from '../../../rulesets/mass-combat/client.ts';
import { Badge, Blocks, Card, Empty, Grid, LinkButton, Page, Row, Table } from '../../kit/index.ts';
import { Launcher } from '../../library/launcher.tsx';
import { useTopic } from '../../shell/index.ts';
import { LoyaltyCheck } from '../armies/status.tsx';
import { activeArmies, useWar } from '../parts/war.ts';
import { BattleBoard } from './board.tsx';
import { RefereeActions } from './referee-actions.tsx';
import { Phases, TurnBar } from './turn-bar.tsx';

export function BattleScreen(): ReactNode {
  const { battle, isReferee, prepared } = useWar();
  const actions = isReferee && <RefereeActions battle={battle} />;
  if (!battle) {
    return (
      <Page title="Battle" actions={actions}>
        <Peace />
        <Launcher encounters={prepared?.encounters} />
        <Chronicle />
      </Page>
    );
  }
  return (
    <Page title={battle.name} width="full" lead={<Situation battle={battle} />} actions={actions}>
      {battle.phase === 'over' && <Aftermath battle={battle} />}
      {battle.phase === 'over' && <Launcher encounters={prepared?.encounters} />}
      <BattleBoard key={String(battle.phase === 'setup')} battle={battle} />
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
  if (war.prepared?.encounters.length) return null;
  if (war.colonies.length === 0) {
    const found = (
      <LinkButton icon={Castle} to={`${war.base}/colonies`}>
        Start with a colony
      </LinkButton>
    );
    return (
      <Empty icon={Castle} title="A war needs two sides" actions={found}>
        Found a colony for the party and one for its enemy, and raise their armies. Or lay out a battle now, and take
        both sides from the library.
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

/** The battle may end while the page is scrolled far down, and its last button goes with it. */
function comeTo(card: HTMLElement | null): void {
  card?.focus();
}

function Aftermath({ battle }: { battle: BattleView }): ReactNode {
  const { armies } = useWar();
  const notice = useTopic('aftermath').data?.findLast((told) =>
    told.notice.title?.startsWith(`${battle.name}:`),
  )?.notice;
  const due = armies.filter(({ id, service }) => service?.loyalty && battle.pieces.some(({ army }) => army === id));
  return (
    <Card
      title={battle.prompt}
      aria-label="Aftermath"
      icon={Trophy}
      tone="accent"
      tabIndex={-1}
      ref={comeTo}
      className="mc-aftermath"
    >
      {notice && <Blocks blocks={notice.blocks.filter(({ type }) => type === 'table')} />}
      {due.length > 0 && (
        <Grid min="22rem" gap={2}>
          {due.map((army) => (
            <LoyaltyCheck key={army.id} army={army} />
          ))}
        </Grid>
      )}
    </Card>
  );
}
