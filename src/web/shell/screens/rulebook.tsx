import { SearchX } from 'lucide-react';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Notice } from '../../../engine/notice.ts';
import { searchNotices } from '../../../language/search.ts';
import { counted } from '../../../language/text.ts';
import { Blocks, Card, Empty, Loaded, Page, Row, Stack, TextField } from '../../kit/index.ts';
import { useRulebook } from '../data/reading.ts';

/** Other screens link to a rule with `rules?q=WORDS`. */
export default function RulebookScreen(): ReactNode {
  const [params] = useSearchParams();
  const [query, setQuery] = useState(params.get('q') ?? '');
  const settled = useDeferredValue(query);
  return (
    <Page title="Rulebook" lead="The rules as this campaign plays them, house rules included.">
      <search className="rule-search no-print">
        <TextField type="search" label="Search the rules" value={query} onChange={setQuery} />
      </search>
      <Loaded query={useRulebook()}>{(chapters) => <Chapters chapters={chapters} query={settled} />}</Loaded>
    </Page>
  );
}

function Chapters({ chapters, query }: { chapters: Notice[]; query: string }): ReactNode {
  const found = [...searchNotices(chapters, query).entries()];
  return (
    <Stack>
      <p className="visually-hidden" role="status">
        {query && `Found in ${counted(found.length, 'section')}`}
      </p>
      {found.length === 0 && (
        <Empty icon={SearchX} title="No rule matches">
          Try fewer words, or the start of one.
        </Empty>
      )}
      {found.length > 1 && (
        <nav className="no-print" aria-label="Sections">
          <Row gap={1}>
            {found.map(
              ([place, { title }]) =>
                title && (
                  <a key={place} className="chip" href={`#section-${place + 1}`}>
                    {title}
                  </a>
                ),
            )}
          </Row>
        </nav>
      )}
      {found.map(([place, { title, blocks }]) => (
        <Card key={place} id={`section-${place + 1}`} title={title}>
          <Blocks blocks={blocks} />
        </Card>
      ))}
    </Stack>
  );
}
