import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PostStatus, ReadPost } from '../../../campaign/answers.ts';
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
  TextArea,
  type Tone,
} from '../../kit/index.ts';
import { CheckedLines } from '../checked-lines.tsx';
import { useAction } from '../data/action.ts';
import { useCampaign } from '../data/campaign.ts';
import type { Thread } from './use-thread.ts';

const STATUSES: Record<PostStatus | 'aside', { label: string; tone: Tone }> = {
  new: { label: 'New', tone: 'good' },
  edited: { label: 'Differs from what is filed', tone: 'warn' },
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
  const { author, key, text, check, refusal, warnings } = post;
  const [isFixing, setFixing] = useState(false);
  const status = thread.seats[key] === null ? 'aside' : post.status;
  const { label, tone } = STATUSES[status];
  const isSettled = status === 'filed' || status === 'earlier';
  const controls = status !== 'earlier' && (
    <>
      {!isSettled && <SeatChoice post={post} thread={thread} />}
      <Button icon={Pencil} disabled={!thread.isCurrent} onClick={() => setFixing(true)}>
        Fix
      </Button>
    </>
  );
  return (
    <Card
      className="thread-post"
      title={author ?? 'No name'}
      lead={<Badge tone={tone}>{label}</Badge>}
      actions={controls}
    >
      {[...new Set(warnings)].map((warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      {refusal && <Callout tone="bad">{refusal}</Callout>}
      {check ? (
        <CheckedLines check={{ ...check, lines: check.lines.filter(({ from }) => from === 'post') }} />
      ) : (
        <Disclosure summary="What was posted" open={status === 'unmatched'}>
          <pre className="post-text" data-wrap>
            {text}
          </pre>
        </Disclosure>
      )}
      {isFixing && <FixDialog post={post} thread={thread} onClose={() => setFixing(false)} />}
    </Card>
  );
}

function SeatChoice({ post, thread }: PostProps): ReactNode {
  const seats = (useCampaign().seats ?? []).filter(({ status }) => status !== 'open');
  const chosen = thread.seats[post.key];
  return (
    <Select
      label="File it for"
      hideLabel
      placeholder="File it for…"
      value={chosen === null ? SET_ASIDE : (chosen ?? post.seat ?? '')}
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
  const fixing = useAction(() => thread.fix(post, text).then(onClose), { inline: true });
  return (
    <Dialog title="Fix this post" onClose={onClose}>
      <Form onSubmit={fixing.run}>
        <TextArea label="The post" mono rows={10} value={text} onChange={setText} error={fixing.error} />
        <Row justify="end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={fixing.busy}>
            Read it again
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
