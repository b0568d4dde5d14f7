import { EyeOff, MapPinned, Plus, Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise, counted } from '../../language/text.ts';
import { givesQuarters, KIND_NAMES, type Place } from '../../rulesets/mass-combat/client.ts';
import { Badge, Card, type Column, Row, Table } from '../kit/index.ts';
import { colonyName, FormButton, useWar } from './parts/war.ts';

/** The named places and the roads between them. Players see no card until there is one. */
export function Places(): ReactNode {
  const war = useWar();
  const { places, roads, isReferee } = war;
  if (places.length === 0 && !isReferee) return null;

  const roadsFrom = ({ name }: Place): string =>
    roads
      .filter(({ between }) => between.includes(name))
      .map(({ between, hexes }) => `${between.find((end) => end !== name)}, ${counted(hexes, 'hex', 'hexes')}`)
      .join('; ');
  const columns: Column<Place>[] = [
    {
      header: 'Place',
      cell: ({ name, hidden, homeOf }) => (
        <Row gap={1}>
          <strong>{name}</strong>
          {homeOf && <Badge>Home of {colonyName(war, homeOf)}</Badge>}
          {hidden && (
            <Badge tone="accent" icon={EyeOff}>
              Hidden
            </Badge>
          )}
        </Row>
      ),
    },
    { header: 'Is', cell: ({ kind }) => capitalise(KIND_NAMES[kind]) },
    { header: 'Paid', cell: (place) => (givesQuarters(place) ? 'Monthly' : 'Weekly') },
    { header: 'Roads', cell: (place) => roadsFrom(place) || 'None' },
  ];
  if (isReferee)
    columns.push({ header: 'Changes', hideHeader: true, align: 'end', cell: (place) => <Edits place={place} /> });
  const actions = isReferee && (
    <Row gap={1}>
      <FormButton icon={Plus} command={{ type: 'set place' }} action="Save">
        Name a place
      </FormButton>
      {places.length > 1 && (
        <FormButton icon={Route} command={{ type: 'set road' }} action="Save">
          Set a road
        </FormButton>
      )}
    </Row>
  );
  const lead =
    places.length === 0
      ? 'Name the forts and cities, and the hexes between them. They then decide the garrison rate and marching times.'
      : undefined;
  return (
    <Card title="Places" icon={MapPinned} lead={lead} actions={actions}>
      {places.length > 0 && <Table label="Places" rows={places} rowKey={({ name }) => name} columns={columns} />}
    </Card>
  );
}

function Edits({ place: { name } }: { place: Place }): ReactNode {
  return (
    <Row gap={1} justify="end">
      <FormButton
        command={{ type: 'set place', name }}
        title={`Edit ${name}`}
        action="Save"
        aria-label={`Edit ${name}`}
      >
        Edit
      </FormButton>
      <FormButton
        variant="quiet"
        command={{ type: 'remove place', place: name }}
        about={name}
        aria-label={`Remove ${name}`}
      >
        Remove
      </FormButton>
    </Row>
  );
}
