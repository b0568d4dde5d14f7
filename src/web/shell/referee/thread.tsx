import { FileCheck, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { ReadPost } from '../../../campaign/answers.ts';
import { isDue, ownLines, proposalsToAccept, toFiling } from '../../../campaign/thread/read-posts.ts';
import { isOpenProposal } from '../../../engine/amendments.ts';
import { counted } from '../../../language/text.ts';
import { Button, Disclosure, Empty, FieldError, Loading, Page, Row, Stack, toast } from '../../kit/index.ts';
import { isFaulty } from '../checked-lines.tsx';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { ThreadPost } from './thread-post.tsx';
import { ThreadSource } from './thread-source.tsx';
import { type Thread, useThread } from './use-thread.ts';

/** More posts than this that need nothing are folded away. */
const MAX_SETTLED_SHOWN = 3;

export default function ThreadScreen(): ReactNode {
  const thread = useThread();
  const { source, reading } = thread;
  return (
    <Page title="Paste a thread" width="narrow" lead="Nothing is filed until you have seen how it was read.">
      <ThreadSource thread={thread} />
      {source.text.trim() !== '' && (
        <Row>
          <Button size="small" onClick={thread.discard}>
            Clear
          </Button>
        </Row>
      )}
      {source.text.trim() !== '' && !reading.error && <Reading thread={thread} />}
    </Page>
  );
}

function Reading({ thread }: { thread: Thread }): ReactNode {
  const posts = thread.reading.data;
  if (!posts) return <Loading label="Reading the thread…" />;
  if (posts.length === 0) {
    return (
      <Empty icon={MessagesSquare} title="No posts were found">
        The text holds only the page’s own buttons and headings.
      </Empty>
    );
  }
  const settled = posts.filter(
    ({ status, warnings }) => status !== 'unmatched' && !isDue({ status }) && warnings.length === 0,
  );
  const folded = new Set(settled.length > MAX_SETTLED_SHOWN ? settled : []);
  const card = (post: ReadPost): ReactNode => <ThreadPost key={post.ref} post={post} thread={thread} />;
  return (
    <Stack gap={3}>
      {folded.size > 0 && (
        <Disclosure summary={`${counted(folded.size, 'post')} already filed or set aside`}>
          <Stack gap={3}>{settled.map(card)}</Stack>
        </Disclosure>
      )}
      {posts.filter((post) => !folded.has(post)).map(card)}
      <FileBar posts={posts} thread={thread} />
    </Stack>
  );
}

function FileBar({ posts, thread }: { posts: ReadPost[]; thread: Thread }): ReactNode {
  const { base } = useCampaign();
  const navigate = useNavigate();
  const fresh = posts.filter(({ check }) => check);
  const unmatched = posts.filter(({ status }) => status === 'unmatched');
  const aside = unmatched.filter(({ ref }) => thread.seats[ref] === null);
  const unplaced = [...unmatched.filter((post) => !aside.includes(post)), ...posts.filter(({ refusal }) => refusal)];
  const onlookers = unplaced.filter(({ status, author, doubt }) => status === 'unmatched' && author && !doubt);
  const lines = posts.flatMap(ownLines);
  const faults = lines.filter((line) => isFaulty(line) && !isOpenProposal(line)).length;
  const proposed = lines.filter(isOpenProposal).length;
  const acceptable = posts.flatMap(proposalsToAccept).length;
  const taken = posts.filter((post) => post.check || aside.includes(post));
  const filing = useWrite(
    (campaign) =>
      write('POST /api/campaigns/:id/thread', {
        ...asked(campaign),
        body: { posts: taken.map(toFiling), step: campaign.stepToken },
      }),
    { inline: true },
  );

  async function file(): Promise<void> {
    if (!(await filing.run())) return;
    toast(fresh.length > 0 ? `Filed ${counted(fresh.length, 'post')}.` : `Set aside ${counted(aside.length, 'post')}.`);
    // The paste stays while any of it is unaccounted for, so that no post is dropped unseen.
    if (unplaced.length > 0) return thread.settle(taken.map(({ ref }) => ref));
    thread.forget();
    navigate(`${base}/desk`);
  }

  function acceptEvery(): void {
    for (const post of posts) if (proposalsToAccept(post).length > 0) thread.amend(post, proposalsToAccept(post));
  }

  const notes = [
    `${counted(posts.length, 'post')} read`,
    proposed > 0 && `${counted(proposed, 'proposal')} open`,
    faults > 0 && `${counted(faults, 'line')} will fail`,
    unplaced.length > 0 && `${unplaced.length} cannot be filed yet`,
  ];
  const idle = aside.length > 0 ? `Set aside ${counted(aside.length, 'post')}` : 'Nothing new to file';
  return (
    <div className="action-bar">
      <div>
        <p role="status">{notes.filter(Boolean).join(' · ')}</p>
        <FieldError error={filing.error} />
      </div>
      <Row>
        {onlookers.length > 0 && (
          <Button onClick={() => onlookers.map((post) => thread.assign(post, null))}>
            Set aside {onlookers.length} with no seat
          </Button>
        )}
        {acceptable > 0 && (
          <Button disabled={!thread.isCurrent} onClick={acceptEvery}>
            Accept {counted(acceptable, 'proposal')}
          </Button>
        )}
        <Button
          variant="primary"
          icon={FileCheck}
          disabled={taken.length === 0}
          busy={filing.busy || !thread.isCurrent}
          onClick={file}
        >
          {fresh.length === 0 ? idle : `File ${counted(fresh.length, 'post')}`}
        </Button>
      </Row>
    </div>
  );
}
