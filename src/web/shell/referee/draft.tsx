import { Newspaper, RefreshCw, Stamp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Draft } from '../../../campaign/answers.ts';
import { line, list } from '../../../engine/blocks.ts';
import { isAwaited } from '../../../engine/people.ts';
import { describeProposals } from '../../../engine/sealed-orders.ts';
import { joinWords } from '../../../language/text.ts';
import {
  Blocks,
  Button,
  Callout,
  confirm,
  Empty,
  LinkButton,
  Loaded,
  Page,
  Split,
  Tabs,
  toast,
} from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { isProblem, write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { useDraft, useHeldDraft } from '../data/draft.ts';
import { Notices } from '../notices.tsx';
import { changedReports, readerTabs, toldTo } from '../readers.ts';
import { DraftDice } from './draft-dice.tsx';
import { countProposals, Proposals } from './proposals.tsx';

export default function DraftScreen(): ReactNode {
  const { base } = useCampaign();
  const held = useHeldDraft();
  const latest = useDraft();
  const isSettled = !held.isFetching && !latest.isFetching;
  const newer = isSettled && latest.data?.basis !== held.data?.basis ? latest.data : undefined;
  return (
    <Page title="Draft turn" lead="Only you can see this. Publishing sends exactly what is shown here.">
      {isProblem(latest.error, 'refused') ? (
        <Empty
          icon={Stamp}
          title="There is no turn to resolve"
          actions={<LinkButton to={`${base}/desk`}>Go to the desk</LinkButton>}
        >
          {latest.error.message}
        </Empty>
      ) : (
        <Loaded query={held}>
          {(draft) => (
            <>
              <DraftBody draft={draft} />
              {newer ? (
                <OutdatedBar changed={changedReports(draft, newer)} onShow={held.refetch} />
              ) : (
                <PublishBar draft={draft} isChanging={held.isFetching} />
              )}
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function DraftBody({ draft }: { draft: Draft }): ReactNode {
  const { DraftControls, DraftNoticeActions } = useCampaign().screens;
  const [reader, setReader] = useState('spectator');
  const told = toldTo(draft, reader);
  const awaited = draft.seats.filter(isAwaited).map(({ name }) => name);
  return (
    <>
      {awaited.length > 0 && (
        <Callout tone="warn" title={`Not ready: ${joinWords(awaited)}`}>
          The draft runs whatever they have saved.
        </Callout>
      )}
      <Proposals open={draft.proposals} />
      {DraftControls && <DraftControls draft={draft} />}
      <Split aside={<DraftDice draft={draft} />} asideWidth="18rem">
        <Tabs label="Whose report" tabs={readerTabs(draft.seats)} value={reader} onChange={setReader}>
          {told.length === 0 && <Empty icon={Newspaper} title="Nothing for this reader" />}
          <Notices
            notices={told.map(({ notice }) => notice)}
            actions={(notice) => {
              const entry = told.find((each) => each.notice === notice);
              return DraftNoticeActions && entry && <DraftNoticeActions told={entry} draft={draft} />;
            }}
          />
        </Tabs>
      </Split>
    </>
  );
}

function OutdatedBar({ changed, onShow }: { changed: string[]; onShow: () => unknown }): ReactNode {
  return (
    <div className="action-bar" data-tone="warn">
      <p role="alert">
        <strong>The orders or the game have changed since this draft.</strong>{' '}
        {changed.length > 0 ? `These reports now differ: ${joinWords(changed)}.` : 'No report differs.'}
      </p>
      <Button variant="primary" icon={RefreshCw} onClick={() => onShow()}>
        Show the new draft
      </Button>
    </div>
  );
}

function PublishBar({ draft, isChanging }: { draft: Draft; isChanging: boolean }): ReactNode {
  const { base } = useCampaign();
  const navigate = useNavigate();
  const publishing = useWrite(async (campaign) => {
    const { stage } = await write('POST /api/campaigns/:id/publish', {
      ...asked(campaign),
      body: { basis: draft.basis },
    });
    toast(`Published. The game stands at ${stage.title}.`);
    navigate(`${base}/posts`);
  });
  async function publish(): Promise<void> {
    const proposals = describeProposals(draft.proposals);
    const message = <Blocks blocks={[line('These will not run.'), list(proposals)]} />;
    const question = { title: `Publish with ${countProposals(draft.proposals)}?`, message, action: 'Publish anyway' };
    if (proposals.length === 0 || (await confirm(question))) await publishing.run();
  }
  return (
    <div className="action-bar">
      <p>
        Takes the game from <strong>{draft.from.title}</strong> to <strong>{draft.to.title}</strong>.
      </p>
      <Button variant="primary" icon={Stamp} busy={publishing.busy || isChanging} onClick={publish}>
        Publish
      </Button>
    </div>
  );
}
