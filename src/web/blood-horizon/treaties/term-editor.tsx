import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_AMOUNT } from '../../../language/amounts.ts';
import { withoutBlanks } from '../../../language/grammar.ts';
import {
  currencyOf,
  hasReferee,
  isProtected,
  type Province,
  playing,
  type TreatyTerm,
  type Warlord,
  type World,
  warsBetween,
} from '../../../rulesets/blood-horizon/client.ts';
import { Grid, IconButton, NumberField, type Option, Segments, Select, Stack, TextField } from '../../kit/index.ts';
import { AmountsField } from '../parts/amounts.tsx';
import { namedOptions, provinceOptions, warlordOptions } from '../parts/world.ts';

export interface Parties {
  world: World;
  own: Warlord;
  partner: Warlord;
}

type Kind = TreatyTerm['kind'];

/** `by` labels the choice of who gives the term. */
const KINDS: Record<Kind, { label: string; does: string; by?: string }> = {
  peace: { label: 'Peace', does: 'Neither may attack the other. Any war between you ends.' },
  alliance: { label: 'Alliance', does: 'Peace, and each is called to defend the other.' },
  guarantee: {
    label: 'Guarantee',
    does: 'One is called to defend the other, and may not attack them.',
    by: 'Who guarantees',
  },
  vassalage: {
    label: 'Vassalage',
    does: 'An alliance in which the vassal is called to attacks too.',
    by: 'Who is the vassal',
  },
  embargo: { label: 'Embargo', does: 'Neither of you trades with a third warlord.' },
  payment: { label: 'One payment', does: 'Now, or on a later turn. Two of these make a loan.', by: 'Who pays' },
  tribute: {
    label: 'Payment each turn',
    does: 'It is paid before trades, and a missed one is a debt.',
    by: 'Who pays',
  },
  cession: { label: 'Cede a province', does: 'It changes hands at the signing.' },
  'end of war': { label: 'End the war', does: 'Nothing changes hands, and nobody is bound afterwards.' },
  surrender: { label: 'Surrender', does: 'The war ends as a defeat, with no battle.', by: 'Who surrenders' },
  promise: { label: 'A promise', does: 'In your own words, for the referee to judge.' },
};

const USUAL_TURNS = 5;

function thirdsOf({ world, own, partner }: Parties): Warlord[] {
  return playing(world).filter(({ seat }) => seat !== own.seat && seat !== partner.seat);
}

function landOf({ world, own, partner }: Parties): { owner: Warlord; province: Province }[] {
  return [own, partner]
    .flatMap((owner) => owner.provinces.map((province) => ({ owner, province })))
    .filter((held) => held.owner.provinces.length > 1 && !isProtected(world, held));
}

/** The kinds that these two could agree on now. */
export function termOptions(parties: Parties): Option<Kind>[] {
  const isAtWar = warsBetween(parties.world, parties.own.seat, parties.partner.seat).length > 0;
  const possible: Partial<Record<Kind, boolean>> = {
    embargo: thirdsOf(parties).length > 0,
    cession: landOf(parties).length > 0,
    'end of war': isAtWar,
    surrender: isAtWar,
    promise: hasReferee(parties.world.pack),
  };
  return (Object.keys(KINDS) as Kind[]).flatMap((kind) =>
    possible[kind] === false ? [] : [{ value: kind, label: KINDS[kind].label }],
  );
}

export function newTerm(kind: Kind, parties: Parties): TreatyTerm {
  const { seat: by } = parties.own;
  const goods = { [currencyOf(parties.world.pack)]: 1 };
  const [land] = landOf(parties);
  switch (kind) {
    case 'peace':
    case 'alliance':
      return { kind, turns: USUAL_TURNS };
    case 'guarantee':
    case 'vassalage':
      return { kind, by, turns: USUAL_TURNS };
    case 'embargo':
      return { kind, target: thirdsOf(parties)[0]?.seat ?? by, turns: USUAL_TURNS };
    case 'payment':
      return { kind, by, goods };
    case 'tribute':
      return { kind, by, goods, turns: USUAL_TURNS };
    case 'cession':
      return { kind, by: land?.owner.seat ?? by, province: land?.province.id ?? '' };
    case 'end of war':
      return { kind };
    case 'surrender':
      return { kind, by };
    case 'promise':
      return { kind, text: '' };
  }
}

interface TermEditorProps {
  parties: Parties;
  term: TreatyTerm;
  onChange: (term: TreatyTerm) => void;
  onRemove: () => void;
}

export function TermEditor({ parties, term, onChange, onRemove }: TermEditorProps): ReactNode {
  const { world, own, partner } = parties;
  const { label, does, by } = KINDS[term.kind];
  const change = (changes: object): void => onChange(withoutBlanks({ ...term, ...changes }));
  const land = landOf(parties);
  const sides = [
    { value: own.seat, label: 'You' },
    { value: partner.seat, label: partner.name },
  ];
  return (
    <Stack gap={2} className="well bh-term" role="group" aria-label={label}>
      <div className="bh-term-head">
        <p>
          <strong>{label}.</strong> <span className="muted">{does}</span>
        </p>
        <IconButton size="small" icon={X} label={`Remove this term: ${label}`} onClick={onRemove} />
      </div>
      {by && 'by' in term && (
        <Segments label={by} options={sides} value={term.by} onChange={(seat) => change({ by: seat })} />
      )}
      <Grid min="8.25rem" gap={2}>
        {'goods' in term && <Goods world={world} goods={term.goods} onChange={(goods) => change({ goods })} />}
        {term.kind === 'embargo' && (
          <Select
            label="On"
            options={warlordOptions(thirdsOf(parties))}
            value={term.target}
            onChange={(target) => change({ target })}
          />
        )}
        {term.kind === 'cession' && (
          <Select
            label="Province"
            options={land.flatMap(({ owner, province }) =>
              provinceOptions([province]).map(({ value, label }) => ({
                value,
                label: `${owner === own ? 'Your' : 'Their'} ${label}`,
              })),
            )}
            value={term.province}
            onChange={(id) => change({ province: id, by: land.find(({ province }) => province.id === id)?.owner.seat })}
          />
        )}
        {term.kind === 'promise' && (
          <TextField label="The promise" maxLength={500} value={term.text} onChange={(text) => change({ text })} />
        )}
        <When turn={world.turn} term={term} change={change} />
      </Grid>
    </Stack>
  );
}

/** One resource at a time suits a phone. A counter may bring a payment of several. */
function Goods(props: {
  world: World;
  goods: Record<string, number>;
  onChange: (goods: Record<string, number>) => void;
}): ReactNode {
  const { world, goods, onChange } = props;
  const names = Object.keys(world.pack.resources);
  const [[resource, amount] = [currencyOf(world.pack), 1], second] = Object.entries(goods);
  if (second) return <AmountsField label="What is paid" names={names} value={goods} onChange={onChange} />;
  return (
    <>
      <NumberField
        label="Amount"
        min={1}
        max={MAX_AMOUNT}
        value={amount}
        onChange={(next) => onChange({ [resource]: next })}
      />
      <Select
        label="Of"
        options={namedOptions(names)}
        value={resource}
        onChange={(next) => onChange({ [next]: amount })}
      />
    </>
  );
}

const NONE = 'none';
const MOST_OFFERED = 20;

function When({
  turn,
  term,
  change,
}: {
  turn: number;
  term: TreatyTerm;
  change: (changes: object) => void;
}): ReactNode {
  const chosen = (value: string): number | undefined => (value === NONE ? undefined : Number(value));
  function options(none: string, first: number, given: number | undefined, label: (count: number) => string): Option[] {
    const counts = new Set([...Array.from({ length: MOST_OFFERED }, (_, index) => first + index), given ?? first]);
    return [{ value: NONE, label: none }, ...[...counts].map((count) => ({ value: `${count}`, label: label(count) }))];
  }
  if (term.kind === 'cession' || term.kind === 'end of war' || term.kind === 'surrender') return null;
  if (term.kind === 'payment') {
    const dates = options('At the signing', turn + 1, term.on, (on) => `On turn ${on}`);
    return (
      <Select label="When" options={dates} value={`${term.on ?? NONE}`} onChange={(on) => change({ on: chosen(on) })} />
    );
  }
  return (
    <Select
      label="For how long"
      placeholder={`Until turn ${term.until}`}
      options={options('Until renounced', 1, term.turns, (turns) => (turns === 1 ? '1 turn' : `${turns} turns`))}
      value={term.until ? '' : `${term.turns ?? NONE}`}
      onChange={(turns) => change({ turns: chosen(turns), until: undefined })}
    />
  );
}
