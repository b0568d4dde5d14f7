import { Handshake, HeartCrack, Hourglass, Signature, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import {
  hasReferee,
  MAX_TERMS,
  nameAt,
  type OpenTreatyProposal,
  type Order,
  otherParty,
  partnersFor,
  sameText,
  type TreatyTerm,
  textOf,
  treatiesOf,
  treatyProposalsOf,
  treatyProposalsTo,
  worth,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Card, Checkbox, Empty, Row, Select, Stack } from '../../kit/index.ts';
import { useOrderList } from '../orders/list.ts';
import { AddOrder } from '../orders/order-option.tsx';
import { warlordOptions } from '../parts/world.ts';
import { proposalKey } from './approaches.tsx';
import { newTerm, TermEditor, termOptions } from './term-editor.tsx';
import { Secrecy, Terms, TreatyCard } from './treaty-card.tsx';

export function TreatyTab(): ReactNode {
  const { world, warlord } = useOrderList();
  const wanted = useSearchParams()[0].get('counter');
  const countered = treatyProposalsTo(world, warlord.seat).find((proposal) => proposalKey(proposal) === wanted);
  return (
    <>
      <ProposalForm key={wanted} countered={countered} />
      <OwnProposals />
      <OwnTreaties />
    </>
  );
}

function ProposalForm({ countered }: { countered: OpenTreatyProposal | undefined }): ReactNode {
  const { world, warlord } = useOrderList();
  const [, setSearch] = useSearchParams();
  const partners = partnersFor(world, warlord);
  const [chosen, choose] = useState(countered?.from ?? '');
  const [terms, setTerms] = useState<TreatyTerm[]>(countered?.treaty.terms ?? []);
  const [secret, setSecret] = useState(countered?.treaty.secret ?? false);
  const card = useRef<HTMLElement>(null);
  const isCounter = countered !== undefined;
  useEffect(() => {
    if (isCounter) card.current?.scrollIntoView();
  }, [isCounter]);
  const partner = partners.find(({ seat }) => seat === chosen) ?? partners[0];
  if (!partner) return <Empty icon={Signature} title="There is nobody to treat with" />;

  const parties = { world, own: warlord, partner };
  const treaty = { secret, terms: terms.map(tidy) };
  const isBlank = treaty.terms.length === 0 || treaty.terms.some((term) => term.kind === 'promise' && term.text === '');
  function changePartner(seat: string): void {
    choose(seat);
    setTerms(terms.map((term) => ('by' in term && term.by !== warlord.seat ? { ...term, by: seat } : term)));
  }
  function clear(): void {
    setTerms([]);
    setSearch({ tab: 'treaty' }, { replace: true });
  }
  const rejection: Order[] = countered ? [{ type: 'reject', partner: countered.from, treaty: countered.treaty }] : [];
  const isSignature = (order: Order): boolean =>
    order.type === 'sign' &&
    order.partner === countered?.from &&
    sameText(order.treaty ?? countered.treaty, countered.treaty);
  return (
    <Card
      ref={card}
      title={countered ? `Counter ${partner.name}’s proposal` : 'Propose a treaty'}
      icon={Signature}
      lead={`${partner.computer ? 'The computer answers as the turn ends.' : 'They see it once you save, and may sign this turn or later.'} Muster then keeps it for you.`}
    >
      {!countered && (
        <Select label="Propose to" options={warlordOptions(partners)} value={partner.seat} onChange={changePartner} />
      )}
      {[...terms.entries()].map(([place, term]) => (
        <TermEditor
          key={place}
          parties={parties}
          term={term}
          onChange={(changed) => setTerms(terms.with(place, changed))}
          onRemove={() => setTerms(terms.toSpliced(place, 1))}
        />
      ))}
      {terms.length < MAX_TERMS && (
        <Select
          label="Add a term"
          options={termOptions(parties)}
          value={'' as TreatyTerm['kind']}
          onChange={(kind) => setTerms([...terms, newTerm(kind, parties)])}
        />
      )}
      <Checkbox
        label="In secret"
        hint={`Only you two${hasReferee(world.pack) ? ' and the referee' : ''} will know.`}
        checked={secret}
        onChange={setSecret}
      />
      {!isBlank && (
        <AddOrder
          order={{ type: 'propose', partner: partner.seat, treaty }}
          before={rejection}
          supersedes={isSignature}
          onAdded={clear}
        >
          Add the proposal
        </AddOrder>
      )}
    </Card>
  );
}

/** A promise is written between quotation marks, so it can hold none. */
function tidy(term: TreatyTerm): TreatyTerm {
  return term.kind === 'promise'
    ? { ...term, text: term.text.replace(/["“”]/g, "'").replace(/\s+/g, ' ').trim() }
    : term;
}

/** Those from earlier steps. One that is only filed is withdrawn by taking it out of the list. */
function OwnProposals(): ReactNode {
  const { world, warlord } = useOrderList();
  const own = treatyProposalsOf(world, warlord.seat).filter(({ from }) => from === warlord.seat);
  if (own.length === 0) return null;
  return (
    <Card title="Your open proposals" icon={Hourglass}>
      {own.map((proposal) => {
        const { to, treaty, answer } = proposal;
        const isStanding = world.treatyProposals.some((other) => other.to === to && sameText(other.treaty, treaty));
        return (
          <Stack key={`${to} ${proposalKey(proposal)}`} gap={2} className="well">
            <Row>
              <strong>To {nameAt(world, to)}</strong>
              <Secrecy treaty={treaty} />
              {answer && (
                <Badge tone={answer === 'sign' ? 'good' : 'bad'}>{answer === 'sign' ? 'Signed' : 'Rejected'}</Badge>
              )}
            </Row>
            <Terms treaty={treaty} />
            {isStanding && (
              <AddOrder order={{ type: 'withdraw proposal', partner: to, treaty }} icon={Undo2}>
                Withdraw it
              </AddOrder>
            )}
          </Stack>
        );
      })}
    </Card>
  );
}

function OwnTreaties(): ReactNode {
  const { world, warlord } = useOrderList();
  const treaties = treatiesOf(world, warlord.seat);
  if (treaties.length === 0) return null;
  return (
    <Card title="Your treaties" icon={Handshake} lead="Renouncing one ends all its terms, and stays on your record.">
      {[...treaties.entries()].map(([place, treaty]) => {
        const partner = otherParty(treaty, warlord.seat);
        return (
          <TreatyCard key={place} treaty={treaty}>
            <Row>
              <AddOrder order={{ type: 'renounce', partner, treaty: textOf(treaty) }} icon={HeartCrack}>
                Renounce
              </AddOrder>
              {worth(treaty.debts[partner] ?? {}) > 0 && (
                <AddOrder order={{ type: 'forgive', partner }} icon={Handshake}>
                  Forgive the debt
                </AddOrder>
              )}
            </Row>
          </TreatyCard>
        );
      })}
    </Card>
  );
}
