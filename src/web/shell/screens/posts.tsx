import { CircleCheck, EyeOff, Lock, Megaphone, Newspaper } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Answer } from '../../../api/routes.ts';
import { type Format, MARKUPS, MIN_POST_SIZE } from '../../../publish/formats.ts';
import {
  Badge,
  Card,
  CopyButton,
  Disclosure,
  Empty,
  focusableWhileScrolling,
  Loaded,
  NumberField,
  type Option,
  Page,
  Row,
  Segments,
  Stack,
} from '../../kit/index.ts';
import { useKept } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { ReportPicker, useChosenReport } from './report-picker.tsx';

type ReportPosts = Answer<'GET /api/campaigns/:id/reports/:index/posts'>;
type Part = ReportPosts['parts'][number];

const FORMATS: Option<Format>[] = [
  { value: 'markdown', label: 'Discord' },
  { value: 'phpbb', label: 'phpBB' },
  { value: 'xenforo', label: 'XenForo' },
  { value: 'text', label: 'Plain text' },
];

export default function PostsScreen(): ReactNode {
  const index = useChosenReport();
  const [format, setFormat] = useKept<Format>('post format', 'markdown');
  const [sizes, setSizes] = useKept<Partial<Record<Format, number>>>('post sizes', {});
  const size = sizes[format] ?? MARKUPS[format].postSize;
  const question = { params: { index }, query: { format, size } };
  // Nothing is cached, so that an older turn's posts are never on offer while the new ones load.
  const posts = useAnswer('GET /api/campaigns/:id/reports/:index/posts', question, { gcTime: 0 });
  return (
    <Page title="Ready to paste" lead="Each part fits in one post." width="narrow" actions={<ReportPicker />}>
      <Row gap={4} align="start">
        <Segments label="Format" value={format} options={FORMATS} onChange={setFormat} />
        <NumberField
          label="Characters in a post"
          value={size}
          min={MIN_POST_SIZE}
          step={500}
          onChange={(next) => setSizes({ ...sizes, [format]: next })}
        />
      </Row>
      <Loaded query={posts}>{(report) => <Parts report={report} />}</Loaded>
    </Page>
  );
}

function Parts({ report: { title, parts } }: { report: ReportPosts }): ReactNode {
  if (parts.length === 0) {
    return (
      <Empty icon={Newspaper} title="Nothing to post">
        {title} has no notices yet.
      </Empty>
    );
  }
  return (
    <Stack gap={3}>
      {parts.map((part) => (
        <PartCard key={part.for} part={part} />
      ))}
    </Stack>
  );
}

function PartCard({ part }: { part: Part }): ReactNode {
  const { name, posts } = part;
  const [copied, setCopied] = useState<string[]>([]);
  const [isOpen, setOpen] = useState(false);
  const numbered = [...posts.entries()];
  return (
    <Card title={name} actions={<Audience part={part} />}>
      <Row>
        {numbered.map(([place, post]) => (
          <CopyButton
            key={place}
            text={post}
            {...(copied.includes(post) && { icon: CircleCheck, 'data-tone': 'good' })}
            onCopied={() => setCopied([...copied, post])}
          >
            {posts.length === 1 ? 'Copy' : `Copy part ${place + 1}`}
            {copied.includes(post) && <span className="visually-hidden"> again</span>}
          </CopyButton>
        ))}
      </Row>
      <Disclosure className="small" summary="Show the text" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <Stack gap={2}>
          {isOpen &&
            numbered.map(([place, post]) => (
              <pre key={place} className="post-text" ref={focusableWhileScrolling}>
                {post}
              </pre>
            ))}
        </Stack>
      </Disclosure>
    </Card>
  );
}

function Audience({ part }: { part: Part }): ReactNode {
  if (part.for === 'spectator')
    return (
      <Badge tone="good" icon={Megaphone}>
        For everyone
      </Badge>
    );
  if (part.for === 'referee')
    return (
      <Badge tone="bad" icon={EyeOff}>
        Secrets: do not post
      </Badge>
    );
  return (
    <Badge tone="warn" icon={Lock}>
      Private
    </Badge>
  );
}
