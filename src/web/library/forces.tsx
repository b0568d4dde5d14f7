import { Copy, EyeOff, Library, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cellsOf } from '../../tabletop/grid.ts';
import { alongEdge } from '../../tabletop/library/arrivals.ts';
import { type Force, isFromLibrary, MAX_FORCES, type Named, nameOfForce } from '../../tabletop/library/prepared.ts';
import { Button, Card, Row, Select, Stack, toast } from '../kit/index.ts';
import { sideColour } from '../map/token.tsx';
import type { Editing } from './game.ts';
import { type Arrival, ArrivalFields, Picker } from './picker.tsx';
import { roundsOf } from './waves.ts';

/** Adds a force, on the first free cell by its side's edge unless it has one. */
function add<Design extends Named, Field>(
  { encounter, onChange, grid }: Editing<Design, Field>,
  force: Force<Design>,
): void {
  const { forces } = encounter;
  const free = alongEdge(grid, force.side).find((cell) => forces.every((other) => other.cell !== cell));
  if (forces.length >= MAX_FORCES) toast(`An encounter has at most ${MAX_FORCES} pieces.`, 'bad');
  else onChange({ ...encounter, forces: [...forces, { ...force, cell: force.cell ?? free ?? null }] });
}

export function AddForces<Design extends Named, Field>(editing: Editing<Design, Field>): ReactNode {
  const { game, encounter } = editing;
  const [arrival, setArrival] = useState<Arrival>({ side: 1, round: 1, hidden: false });
  const absent = game.pieces.filter(
    ({ id }) => !encounter.forces.some(({ source }) => 'id' in source && source.id === id),
  );

  function addOwn(id: string): void {
    const source = absent.find((piece) => piece.id === id);
    if (source) add(editing, { ...arrival, source, cell: null });
  }

  return (
    <Card title="Add forces" icon={Library}>
      <ArrivalFields
        sides={game.sidesOf(encounter.field)}
        value={arrival}
        onChange={(changes) => setArrival({ ...arrival, ...changes })}
      />
      {absent.length > 0 && (
        <Select
          label="From this campaign"
          options={absent.map(({ id, name }) => ({ value: id, label: name }))}
          value=""
          onChange={addOwn}
        />
      )}
      <Picker catalogue={game} onPick={(source, cell) => add(editing, { ...arrival, source, cell })} />
    </Card>
  );
}

export function Forces<Design extends Named, Field>(editing: Editing<Design, Field>): ReactNode {
  const { game, encounter, grid, chosen, choose } = editing;
  const placed = encounter.forces.map((force, place) => ({ ...force, place }));
  const onMap = new Set(cellsOf(grid).map(({ name }) => name));
  const whereIs = ({ cell }: Force): string => (cell === null ? 'at the edge' : onMap.has(cell) ? cell : 'off the map');
  return (
    <Card title="Forces">
      {placed.length === 0 && <p className="small muted">None yet. Add some, and drag them into place.</p>}
      {roundsOf(placed).map(([round, forces]) => (
        <Stack key={round} gap={1}>
          <p className="eyebrow">{round === 1 ? 'From the start' : `The wave of round ${round}`}</p>
          <Row gap={1}>
            {forces.map((force) => (
              <Button
                key={force.place}
                size="small"
                className="library-force"
                style={sideColour(game.colours[force.side])}
                aria-pressed={force.place === chosen}
                onClick={() => choose(force.place === chosen ? null : force.place)}
              >
                {force.hidden && <EyeOff role="img" aria-label="hidden" />}
                {nameOfForce(force)}, {whereIs(force)}
              </Button>
            ))}
          </Row>
        </Stack>
      ))}
      <Chosen {...editing} />
    </Card>
  );
}

function Chosen<Design extends Named, Field>(editing: Editing<Design, Field>): ReactNode {
  const { game, encounter, onChange, chosen, choose } = editing;
  const { forces, field } = encounter;
  const force = chosen === null ? undefined : forces[chosen];
  if (chosen === null || !force) return null;

  const remove = (): void => {
    onChange({ ...encounter, forces: forces.toSpliced(chosen, 1) });
    choose(null);
  };
  return (
    <Stack gap={2} className="library-chosen" role="group" aria-label={nameOfForce(force)}>
      <p className="small">
        <strong>{nameOfForce(force)}</strong> <span className="muted">Choose a place on the map to move it.</span>
      </p>
      <ArrivalFields
        sides={game.sidesOf(field)}
        value={force}
        onChange={(changes) => onChange({ ...encounter, forces: forces.with(chosen, { ...force, ...changes }) })}
      />
      <Row gap={1}>
        {isFromLibrary(force.source) && (
          <Button size="small" icon={Copy} onClick={() => add(editing, { ...force, cell: null })}>
            Another
          </Button>
        )}
        <Button size="small" icon={Trash2} onClick={remove}>
          Remove
        </Button>
      </Row>
    </Stack>
  );
}
