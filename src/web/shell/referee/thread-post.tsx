import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PostStatus, ReadPost } from '../../../campaign/answers.ts';
import { ownLines } from '../../../campaign/thread/read-posts.ts';
import {
  Badge,
  Button,
  Callout,
  Card,
  Dialog,
  Disclosure,
  Form,
  Row,
  Select,
  SubmitRow,
  TextArea,
  type Tone,
} from '../../kit/index.ts';
import { CheckedLines } from '../checked-lines.tsx';
import { useCampaign } from '../data/campaign.ts';
import { useCommand } from '../data/commands.ts';
import type { Thread } from './use-thread.ts';

const STATUSES: Record<PostStatus, { label: string; tone: Tone }> = {
  new: { label: 'New', tone: 'good' },
  edited: { label: 'Replaces what is filed', tone: 'warn' },
  filed: { label: 'Already filed', tone: 'neutral' },
  earlier: { label: 'Filed for an earlier turn', tone: 'neutral' },
  unmatched: { label: 'Whose is this?', tone: 'bad' },
  aside: { label: 'Set aside', tone: 'neutral' },
};

/** No seat's id has a space in it. */
const SET_ASIDE = 'set aside';

interface PostProps {
  post: ReadPost;
  thread: Thread;
}

export function ThreadPost({ post, thread }: PostProps): ReactNode {
  const { author, text, check, refusal, warnings, doubt, turn, fixed } = post;
  const [isFixing, setFixing] = useState(false);
  const status = post.status === 'unmatched' && thread.seats[post.ref] === null ? 'aside' : post.status;
  const { label, tone } = STATUSES[status];
  const lines = ownLines(post);
  const isOnlyStory = check !== null && lines.every(({ verdict }) => verdict === 'story');
  const controls = status !== 'earlier' && (
    <>
      {status !== 'filed' && <SeatChoice post={post} thread={thread} />}
      {status !== 'aside' && (
        <Button icon={Pencil} disabled={!thread.isCurrent} onClick={() => setFixing(true)}>
          Fix
        </Button>
      )}
    </>
  );
  const badges = (
    <Row>
      <Badge tone={tone}>{status === 'earlier' ? `Filed for ${turn}` : doubt ? 'Needs your word' : label}</Badge>
      {isOnlyStory && <Badge tone="neutral">No orders</Badge>}
      {fixed && <Badge tone="neutral">Fixed by you</Badge>}
    </Row>
  );
  return (
    <Card
      className="thread-post"
      title={author === null ? 'No name' : `${author}${doubt ? '?' : ''}`}
      lead={badges}
      actions={controls}
    >
      {[...new Set([...(doubt ? [doubt] : []), ...warnings])].map((warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      <AddHandle post={post} />
      {refusal && <Callout tone="bad">{refusal}</Callout>}
      {check ? (
        <CheckedLines
          check={isOnlyStory ? { lines } : { ...check, lines }}
          onAmend={(more) => thread.amend(post, more)}
        />
      ) : (
        <Disclosure summary={fixed ? 'As you fixed it' : 'What was posted'} open={status === 'unmatched'}>
          <pre className="post-text" data-wrap>
            {text}
          </pre>
        </Disclosure>
      )}
      <SecondThoughts post={post} thread={thread} />
      {isFixing && <FixDialog post={post} thread={thread} onClose={() => setFixing(false)} />}
    </Card>
  );
}

/** Choosing a seat settles one post, since it may be relayed for somebody else. This settles all of its author's. */
function AddHandle({ post: { author, suggested, seat: chosen } }: Pick<PostProps, 'post'>): ReactNode {
  const { seats, screens } = useCampaign();
  const { send, busy } = useCommand<object>();
  const seat = seats?.find(({ id }) => id === chosen);
  const command = seat && author !== null && suggested === null && screens.addHandle?.(seat, author);
  if (!command) return null;
  return (
    <Row>
      <Button size="small" busy={busy} onClick={() => send(command)}>
        Remember that {author} is {seat.name}
      </Button>
    </Row>
  );
}

/** For a post that was taken for one that Muster has seen, and may not be. */
function SecondThoughts({ post, thread }: PostProps): ReactNode {
  const { status, replaces, ref, suggested } = post;
  if (thread.changes[ref]?.separate) {
    return (
      <Row>
        <Button size="small" onClick={() => thread.change(post, { separate: false })}>
          It is not a new post
        </Button>
      </Row>
    );
  }
  if (status !== 'earlier' && (replaces === null || post.fixed)) return null;
  return (
    <Row>
      {status === 'unmatched' && suggested && (
        <Button size="small" onClick={() => thread.assign(post, suggested)}>
          It replaces what is filed
        </Button>
      )}
      <Button size="small" onClick={() => thread.change(post, { separate: true })}>
        {status === 'earlier' ? 'File it for this turn too' : 'It is a new post: keep both'}
      </Button>
    </Row>
  );
}

function SeatChoice({ post, thread }: PostProps): ReactNode {
  const seats = (useCampaign().seats ?? []).filter(({ status }) => status !== 'open');
  const chosen = thread.seats[post.ref];
  const isAside = chosen === null || (chosen === undefined && post.status === 'aside');
  return (
    <Select
      label="File it for"
      hideLabel
      placeholder="File it for…"
      value={isAside ? SET_ASIDE : (chosen ?? post.seat ?? '')}
      options={[
        ...seats.map(({ id, name }) => ({ value: id, label: `For ${name}` })),
        { value: SET_ASIDE, label: 'Set it aside' },
      ]}
      onChange={(seat) => thread.assign(post, seat === SET_ASIDE ? null : seat)}
    />
  );
}

function FixDialog({ post, thread, onClose }: PostProps & { onClose: () => void }): ReactNode {
  const [text, setText] = useState(post.text);
  function fix(): void {
    thread.change(post, { text });
    onClose();
  }
  return (
    <Dialog title="Fix this post" onClose={onClose}>
      <Form onSubmit={fix}>
        <TextArea label="The post" mono rows={10} value={text} onChange={setText} />
        <SubmitRow action="Read it again" justify="end" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
