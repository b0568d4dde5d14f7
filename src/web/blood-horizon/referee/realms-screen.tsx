import { ArrowLeft, Sunset } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { joinWords } from '../../../language/text.ts';
import {
  type Command,
  type Conflict,
  countUnits,
  favourOf,
  hasBattlefields,
  hasUnrest,
  inPlay,
  inTraining,
  type Province,
  score,
  statusOf,
  type Warlord,
  warlordTitle,
  writeUnits,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, type Column, Empty, Figure, LinkButton, Page, Row, Table } from '../../kit/index.ts';
import { CommandButton, StatusBadge, useCampaign } from '../../shell/index.ts';
import { Resources } from '../parts/amounts.tsx';
import { WarlordName } from '../parts/warlord-name.tsx';
import { useWorld } from '../parts/world.ts';
import { Realm, Traits } from '../realm/realm.tsx';
import { Wars } from '../war/wars.tsx';

const REALM_EDITS = {
  give: 'Give',
  take: 'Take away',
  'set stock': 'Set a stock',
  'set units': 'Set an army',
  'set points': 'Set points',
  'give province': 'Give a new province',
  instruct: 'Enter a policy or plan',
  'set warlord': 'Change a warlord',
} satisfies Partial<Record<Command['type'], string>>;

export default function RealmsScreen(): ReactNode {
  const { base } = useCampaign();
  const seat = useParams()['*'];
  const warlord = useWorld().warlords.find((candidate) => candidate.seat === seat);
  if (!seat) return <AllRealms />;
  return warlord ? <OneRealm warlord={warlord} /> : <Navigate replace to={`${base}/realms`} />;
}

function AllRealms(): ReactNode {
  const { base } = useCampaign();
  const world = useWorld();
  const { pack } = world;
  const name = (warlord: Warlord): ReactNode => (
    <>
      <Link to={`${base}/realms/${warlord.seat}`}>
        <WarlordName warlord={warlord} />
      </Link>
      <p className="bh-aside">{joinWords(warlord.traits)}</p>
    </>
  );
  const army = (warlord: Warlord): ReactNode => (
    <>
      {writeUnits(pack, countUnits(inPlay(warlord)))}
      {inTraining(warlord).length > 0 && (
        <p className="bh-aside">Training {writeUnits(pack, countUnits(inTraining(warlord)))}</p>
      )}
    </>
  );
  const columns: Column<Warlord>[] = [
    { header: 'Warlord', cell: name },
    { header: 'Orders', cell: (warlord) => <StatusBadge status={statusOf(world, warlord)} /> },
    { header: 'Stock', cell: ({ stock }) => <Resources amounts={stock} /> },
    { header: 'Army', cell: army },
    { header: 'Land', cell: ({ provinces }) => provinces.map(({ id }) => id).join(', ') },
    ...Object.keys(pack.tracks).map(
      (track): Column<Warlord> => ({ header: track, align: 'end', cell: ({ points }) => points[track] ?? 0 }),
    ),
    ...(pack.favour.most > 0 ? [{ header: 'Favour', align: 'end', cell: favourOf } satisfies Column<Warlord>] : []),
    {
      header: 'Score',
      align: 'end',
      cell: (warlord) => <Figure label={`${warlord.name}’s score`} total={score(world, warlord)} />,
    },
  ];
  const empty = (
    <Empty icon={Sunset} title="No warlords yet">
      Add them yourself, or invite players to make their own.
    </Empty>
  );
  return (
    <Page
      title="Realms"
      lead="Every realm, secrets and all."
      actions={
        <CommandButton size="normal" command={{ type: 'add warlord' }}>
          Add a warlord
        </CommandButton>
      }
    >
      <Card>
        <Table label="Realms" columns={columns} rows={world.warlords} rowKey={({ seat }) => seat} empty={empty} />
      </Card>
      <Wars actions={(conflict) => warEdits(conflict, hasBattlefields(world.pack))} />
    </Page>
  );
}

function warEdits({ kind, target }: Conflict, hasFeatures: boolean): ReactNode {
  const about = `The battle for ${target}`;
  return (
    <Row>
      {kind === 'war' && (
        <CommandButton about={about} command={{ type: 'set battle turn', target }}>
          Move a battle
        </CommandButton>
      )}
      {kind === 'war' && (
        <CommandButton about={about} command={{ type: 'set side', target }}>
          Change an ally’s side
        </CommandButton>
      )}
      {hasFeatures && (
        <CommandButton about={about} command={{ type: 'set battlefield', target }}>
          Set the ground and weather
        </CommandButton>
      )}
      <CommandButton about={about} command={{ type: 'verdict', kind, target }}>
        Set the result
      </CommandButton>
      <CommandButton about={about} command={{ type: 'cancel battle', kind, target }}>
        Call off a battle
      </CommandButton>
    </Row>
  );
}

function OneRealm({ warlord }: { warlord: Warlord }): ReactNode {
  const { base } = useCampaign();
  const { pack } = useWorld();
  const back = (
    <LinkButton variant="quiet" icon={ArrowLeft} to={`${base}/realms`}>
      All realms
    </LinkButton>
  );
  return (
    <Page title={warlordTitle(warlord)} lead={<Traits warlord={warlord} />} actions={back}>
      <Row>
        {Object.entries(REALM_EDITS).map(([type, label]) => (
          <CommandButton key={type} about={warlord.name} command={{ type, seat: warlord.seat }}>
            {label}
          </CommandButton>
        ))}
        {pack.favour.most > 0 && (
          <CommandButton about={warlord.name} command={{ type: 'set favour', seat: warlord.seat }}>
            Set favour
          </CommandButton>
        )}
      </Row>
      <Realm warlord={warlord} provinceActions={(province) => provinceEdits(province, hasUnrest(pack))} />
    </Page>
  );
}

function provinceEdits({ id: province }: Province, withUnrest: boolean): ReactNode {
  return (
    <Row gap={1}>
      <CommandButton
        variant="quiet"
        about={province}
        command={{ type: 'place', province }}
        aria-label={`Place buildings in ${province}`}
      >
        Place
      </CommandButton>
      <CommandButton
        variant="quiet"
        about={province}
        command={{ type: 'set province', province }}
        aria-label={`Change ${province}`}
      >
        Change
      </CommandButton>
      {withUnrest && (
        <CommandButton
          variant="quiet"
          about={province}
          command={{ type: 'set unrest', province }}
          aria-label={`Set unrest in ${province}`}
        >
          Unrest
        </CommandButton>
      )}
    </Row>
  );
}
