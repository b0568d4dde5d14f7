import { useInfiniteQuery } from '@tanstack/react-query';
import { Check, Handshake, Mail } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Letter, Mailbox } from '../../../campaign/letters/types.ts';
import { Badge, Button, Card, Disclosure, Empty, FieldError, Loaded, Page, Row } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { call, write } from '../data/api.ts';
import { refresh } from '../data/cache.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { Portrait } from '../profiles/artwork.tsx';
import { When } from '../when.tsx';
import { Composer } from './composer.tsx';
import { Emblem, othersIn, titleOf } from './parties.tsx';

const PAGE_SIZE = 30;

interface ConversationProps {
  id: string;
  mailbox: Mailbox | undefined;
  back: ReactNode;
}

export function ConversationPage({ id: conversation, mailbox, back }: ConversationProps): ReactNode {
  const { id, who } = useCampaign();
  const pages = useInfiniteQuery({
    queryKey: [id, who, 'letters', conversation],
    queryFn: ({ pageParam: before }) =>
      call('GET /api/campaigns/:id/letters', {
        params: { id },
        query: { as: who, conversation, before, limit: PAGE_SIZE },
      }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => (page.length === PAGE_SIZE ? page[0]?.number : undefined),
    select: (data) => data.pages.toReversed().flat(),
  });
  const latest = pages.data?.at(-1);
  const others = latest && othersIn(latest, who);
  const fresh = useFreshLetters(pages.data);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (latest?.number) end.current?.scrollIntoView({ block: 'nearest' });
  }, [latest?.number]);

  return (
    <Page title={others ? titleOf(others) : 'Letters'} width="narrow" actions={back}>
      {pages.hasNextPage && (
        <Row>
          <Button size="small" busy={pages.isFetchingNextPage} onClick={() => pages.fetchNextPage()}>
            Show earlier letters
          </Button>
        </Row>
      )}
      <Loaded query={pages}>
        {(letters) =>
          letters.length === 0 ? (
            <Empty icon={Mail} title="You have no such conversation" />
          ) : (
            <ol className="letters" aria-label="Letters" aria-live="polite">
              {withoutCorrected(letters).map((letter) => (
                <LetterItem key={letter.number} letter={letter} isNew={fresh.has(letter.number)} />
              ))}
            </ol>
          )
        }
      </Loaded>
      <div ref={end} className="letters-end" />
      {mailbox && others && (
        <Card>
          <Composer mailbox={mailbox} reply={{ conversation, to: others, inCharacter: latest.inCharacter }} />
        </Card>
      )}
    </Page>
  );
}

/** A correction shows the words that it replaces. A letter with an offer stays, so that the offer can be accepted. */
function withoutCorrected(letters: Letter[]): Letter[] {
  const isCorrected = ({ from, text, stage }: Letter, place: number): boolean =>
    letters
      .slice(place + 1)
      .some((later) => later.corrects === text && later.from.id === from.id && later.stage.number === stage.number);
  return letters.filter((letter, place) => letter.offers.length > 0 || !isCorrected(letter, place));
}

/** Marks the letters on the screen as read, and remembers which of them were not, so that they still stand out. */
function useFreshLetters(letters: Letter[] | undefined): Set<number> {
  const { id, who } = useCampaign();
  const [seen, setSeen] = useState<number[]>([]);
  const unread = (letters ?? []).filter((letter) => letter.unread);
  const { conversation, number: through } = unread.at(-1) ?? {};
  if (through !== undefined && !seen.includes(through)) setSeen([...seen, ...unread.map(({ number }) => number)]);
  useEffect(() => {
    if (conversation === undefined || through === undefined) return;
    call('POST /api/campaigns/:id/letters/read', { ...asked({ id, who }), body: { conversation, through } }).then(
      () => refresh(id, 'a change elsewhere'),
      // They stay unread, and the next visit marks them.
      () => undefined,
    );
  }, [id, who, conversation, through]);
  return new Set(seen);
}

function LetterItem({ letter, isNew }: { letter: Letter; isNew: boolean }): ReactNode {
  const { who } = useCampaign();
  const { from, text, at, stage, inCharacter, byReferee, offers, corrects } = letter;
  return (
    <li className="letter" data-own={from.id === who || undefined} data-in-character={inCharacter || undefined}>
      <div className="letter-head">
        {inCharacter && <Portrait seat={from.id} />}
        <Emblem id={from.id} />
        <strong>{titleOf([from])}</strong>
        {!inCharacter && <Badge>Out of character</Badge>}
        {isNew && <Badge tone="accent">New</Badge>}
      </div>
      <p className="letter-text">{text}</p>
      {corrects && (
        <Disclosure summary="Corrected: see the earlier words">
          <p className="letter-text">{corrects}</p>
        </Disclosure>
      )}
      {[...offers.entries()].map(([place, offer]) => (
        <Attachment key={place} letter={letter} place={place} {...offer} />
      ))}
      <p className="small muted">
        {stage.title}, <When at={at} />
        {byReferee && '. Passed on by the referee'}
      </p>
    </li>
  );
}

function Attachment(props: Letter['offers'][number] & { letter: Letter; place: number }): ReactNode {
  const { letter, place, terms, status } = props;
  const { who, viewer } = useCampaign();
  const accepting = useWrite(
    (campaign) =>
      write('POST /api/campaigns/:id/orders/accept', {
        ...asked(campaign),
        body: { letter: letter.number, offer: place, step: campaign.stepToken },
      }),
    { inline: true },
  );
  const isMine = viewer.role === 'player' && letter.from.id !== who;
  return (
    <div className="letter-offer" data-status={status}>
      <p>
        <Handshake /> {terms}
      </p>
      {status === 'open' && isMine && (
        <Button size="small" variant="primary" icon={Check} busy={accepting.busy} onClick={() => accepting.run()}>
          Accept
        </Button>
      )}
      {status === 'open' && !isMine && <Badge>Awaiting an answer</Badge>}
      {status === 'accepted' && <Badge tone="good">Accepted: it takes effect with this turn</Badge>}
      {status === 'closed' && <Badge>No longer open</Badge>}
      <FieldError error={accepting.error} />
    </div>
  );
}
