import { FileCheck, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { ReadPost } from '../../../campaign/answers.ts';
import { counted } from '../../../language/text.ts';
import { Button, Empty, FieldError, Loading, Page, Row, Stack, TextArea, toast } from '../../kit/index.ts';
import { isFaulty } from '../checked-lines.tsx';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { ThreadPost } from './thread-post.tsx';
import { type Thread, useThread } from './use-thread.ts';

export default function ThreadScreen(): ReactNode {
  const thread = useThread();
  return (
    <Page title="Paste a thread" width="narrow" lead="Nothing is filed until you have seen how it was read.">
      <TextArea
        label="A forum page or a Discord log"
        hint="Select the whole page and copy it, names and all. Posts that are already filed are skipped."
        mono
        rows={8}
        value={thread.text}
        onChange={thread.setText}
        error={thread.reading.error?.message}
      />
      {thread.text.trim() !== '' && !thread.reading.error && <Reading thread={thread} />}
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
  return (
    <Stack gap={3}>
      {posts.map((post) => (
        <ThreadPost key={post.key} post={post} thread={thread} />
      ))}
      <FileBar posts={posts} thread={thread} />
    </Stack>
  );
}

function FileBar({ posts, thread }: { posts: ReadPost[]; thread: Thread }): ReactNode {
  const { base } = useCampaign();
  const navigate = useNavigate();
  const fresh = posts.flatMap(({ seat, key, text, check }) => (seat !== null && check ? [{ seat, key, text }] : []));
  const unplaced = posts.filter(
    ({ key, status, refusal }) => refusal || (status === 'unmatched' && !(key in thread.seats)),
  );
  const faults = posts
    .flatMap(({ check }) => check?.lines ?? [])
    .filter((line) => line.from === 'post' && isFaulty(line));
  const filing = useWrite(
    (campaign) =>
      write('POST /api/campaigns/:id/thread', { ...asked(campaign), body: { posts: fresh, step: campaign.stepToken } }),
    { inline: true },
  );

  async function file(): Promise<void> {
    if (!(await filing.run())) return;
    toast(`Filed ${counted(fresh.length, 'post')}.`);
    // The paste stays while any of it is unaccounted for, so that no post is dropped unseen.
    if (unplaced.length > 0) return;
    thread.clear();
    navigate(`${base}/desk`);
  }

  const notes = [
    `${counted(posts.length, 'post')} read`,
    faults.length > 0 && `${counted(faults.length, 'line')} will fail`,
    unplaced.length > 0 && `${unplaced.length} cannot be filed yet`,
  ];
  return (
    <div className="action-bar">
      <div>
        <p role="status">{notes.filter(Boolean).join(' · ')}</p>
        <FieldError error={filing.error} />
      </div>
      <Row>
        <Button onClick={thread.clear}>Clear</Button>
        <Button
          variant="primary"
          icon={FileCheck}
          disabled={fresh.length === 0}
          busy={filing.busy || !thread.isCurrent}
          onClick={file}
        >
          {fresh.length === 0 ? 'Nothing new to file' : `File ${counted(fresh.length, 'post')}`}
        </Button>
      </Row>
    </div>
  );
}
