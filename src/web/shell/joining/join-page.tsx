import { useQuery } from '@tanstack/react-query';
import { DoorOpen, Hourglass, Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { Answer } from '../../../api/routes.ts';
import { GAMES } from '../../games.ts';
import {
  Button,
  Callout,
  Card,
  Empty,
  Failure,
  Form,
  LinkButton,
  Loading,
  Page,
  Row,
  Select,
  SubmitRow,
  TextArea,
  TextField,
  useStored,
  Verbatim,
} from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { call, isProblem, write } from '../data/api.ts';
import { campaignPath } from '../data/campaign.ts';
import { useHeldLinks } from '../data/session.ts';
import { useRootLook } from '../frame/page-chrome.tsx';
import { HomeButton, PlainFrame } from '../frame/plain-frame.tsx';
import { openLink } from '../front/link-page.tsx';

type Invited = Answer<'POST /api/joining/seats'>;

const ASK_AGAIN_MS = 3000;

/** /join#TOKEN. The asker's own link is kept in this browser while they wait, so that they can close the page. */
export default function JoinPage(): ReactNode {
  const invitation = useLocation().hash.slice(1);
  const [link, setLink, forgetLink] = useStored(`asked through ${invitation}`, '');
  const invited = useQuery({
    queryKey: ['invitation', invitation],
    queryFn: () => call('POST /api/joining/seats', { body: { invitation } }),
  });
  const game = GAMES.find(({ id }) => id === invited.data?.rules);
  useRootLook('game', game?.id ?? '');

  function content(): ReactNode {
    // A request outlives the invitation, which the referee may close as soon as everyone has asked.
    if (link) {
      return (
        <Page title={invited.data?.name ?? 'Your request'} lead={game?.title} width="narrow">
          <Standing link={link} forgetLink={forgetLink} />
        </Page>
      );
    }
    if (isProblem(invited.error, 'no-link', 'invalid')) {
      return (
        <Empty wholePage icon={Unlink} tone="warn" title="The invitation was not accepted" actions={<HomeButton />}>
          {invited.error.message}
        </Empty>
      );
    }
    if (invited.data) {
      return (
        <Page title={invited.data.name} lead={`You are invited to play ${game?.title}.`} width="narrow">
          <HeldSeats id={invited.data.id} />
          <AskForm invitation={invitation} invited={invited.data} onAsked={setLink} onRefused={invited.refetch} />
        </Page>
      );
    }
    if (!invited.error) return <Loading label="Opening the invitation…" />;
    return <Failure title="The invitation could not be opened" error={invited.error} onRetry={invited.refetch} />;
  }

  return <PlainFrame>{content()}</PlainFrame>;
}

function HeldSeats({ id }: { id: string }): ReactNode {
  const held = useHeldLinks(id)?.filter(({ as }) => as !== 'spectator') ?? [];
  if (held.length === 0) return null;
  const buttons = held.map(({ as, name }) => (
    <LinkButton key={as} size="small" to={campaignPath(id, as)}>
      Open as {name}
    </LinkButton>
  ));
  return <Callout actions={buttons}>You are already in this campaign.</Callout>;
}

interface AskFormProps {
  invitation: string;
  invited: Invited;
  onAsked(link: string): void;
  onRefused(): unknown;
}

function AskForm({ invitation, invited: { freeSeats }, onAsked, onRefused }: AskFormProps): ReactNode {
  const [name, setName] = useState('');
  const [note, setNote] = useState('');
  const [seat, setSeat] = useState('');
  const asking = useAction(() => write('POST /api/joining/ask', { body: { invitation, name, note, seat } }), {
    inline: true,
  });
  const options = [
    { value: '', label: 'A new seat' },
    ...freeSeats.map(({ id, name }) => ({ value: id, label: name })),
  ];

  async function ask(): Promise<void> {
    const asked = await asking.run();
    if (asked) onAsked(asked.url);
    else onRefused();
  }

  return (
    <Card title="Ask for a seat" icon={DoorOpen} lead="You need no account. The referee lets you in.">
      <Form onSubmit={ask}>
        <TextField
          label="Your name"
          hint="As the referee knows you. You name your character later."
          value={name}
          onChange={setName}
          error={asking.error}
        />
        {(freeSeats.length > 0 || seat) && <Select label="Seat" value={seat} options={options} onChange={setSeat} />}
        <TextArea
          label="A note to the referee"
          hint="Optional."
          rows={2}
          maxLength={500}
          value={note}
          onChange={setNote}
        />
        <SubmitRow action="Ask to join" busy={asking.busy} />
      </Form>
      <p className="small muted">
        Already playing, from an older address? <Link to="/">Paste your old link on the front page.</Link>
      </p>
    </Card>
  );
}

function Standing({ link, forgetLink }: { link: string; forgetLink(): void }): ReactNode {
  const navigate = useNavigate();
  const { data, error, refetch } = useQuery({
    queryKey: ['seat request', link],
    queryFn: () => call('POST /api/joining/answer', { body: { token: link } }),
    refetchInterval: ({ state }) => state.data?.state === 'waiting' && ASK_AGAIN_MS,
  });
  const entering = useAction(async () => {
    const seat = await openLink(link);
    // From here on the cookie holds it, where no script can read it and "Forget" can remove it.
    forgetLink();
    navigate(seat, { replace: true });
  });
  const askAgain = <Button onClick={forgetLink}>Ask again</Button>;

  if (isProblem(error, 'no-link') || data?.state === 'declined') {
    return (
      <Callout tone="warn" title={error ? 'Your seat has been taken back' : 'The referee declined'} actions={askAgain}>
        {data?.reason}
      </Callout>
    );
  }
  if (!data) return error ? <Failure title="No answer came" error={error} onRetry={refetch} /> : <Loading />;
  const isApproved = data.state === 'approved';
  return (
    <Card
      title={<span aria-live="polite">{isApproved ? 'You have a seat' : 'Waiting for the referee'}</span>}
      icon={isApproved ? DoorOpen : Hourglass}
      tone={isApproved ? 'good' : undefined}
    >
      {!isApproved && <p>You asked as {data.name}. You can close this page, and open the invitation again later.</p>}
      <p>This link is yours alone. Keep it: it {isApproved ? 'opens' : 'will open'} your seat on any device.</p>
      <Verbatim text={link} />
      {isApproved && (
        <Row>
          <Button variant="primary" busy={entering.busy} onClick={() => entering.run()}>
            Take your seat
          </Button>
        </Row>
      )}
    </Card>
  );
}
