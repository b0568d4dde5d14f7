import { ChevronRight, Play, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Answer } from '../../../api/routes.ts';
import { Blocks, Button, Callout, ChoiceCards, Dialog, Row, SubmitRow, TextField, Verbatim } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { write } from '../data/api.ts';
import { campaignPath } from '../data/campaign.ts';
import { rememberLink, type Session } from '../data/session.ts';
import type { Tool, WebGame } from '../game.ts';
import { SoloButton } from './solo-button.tsx';

export function GameCard({ game, session }: { game: WebGame; session: Session }): ReactNode {
  const [isNaming, setNaming] = useState(false);
  const enter = useEnter();
  const sample = useAction(async () => {
    enter(await write('POST /api/campaigns/from-sample', { body: { rules: game.id } }));
  });
  return (
    <article className="game-card" data-game={game.id} aria-label={game.title}>
      <div className="game-card-banner banner">
        <p className="eyebrow">
          <game.icon /> Played {game.played}
        </p>
        <h3 className="display">{game.title}</h3>
      </div>
      <div className="game-card-body">
        <p>{game.summary}</p>
        {session.mayCreate && (
          <Row>
            {session.samples.includes(game.id) && (
              <Button variant="primary" icon={Play} busy={sample.busy} onClick={() => sample.run()}>
                Try the sample
              </Button>
            )}
            <SoloButton game={game}>Play solo</SoloButton>
            <Button icon={Plus} onClick={() => setNaming(true)}>
              New campaign
            </Button>
          </Row>
        )}
        {game.tools.map((tool) => (
          <ToolLink key={tool.path} tool={tool} />
        ))}
      </div>
      {isNaming && <NewCampaign game={game} session={session} onClose={() => setNaming(false)} />}
    </article>
  );
}

function ToolLink({ tool }: { tool: Tool }): ReactNode {
  return (
    <Link className="tool-link" to={`/tools/${tool.path}`}>
      <tool.icon />
      <span>
        <strong>{tool.title}</strong>
        <span className="small muted">{tool.summary}</span>
      </span>
      <ChevronRight />
    </Link>
  );
}

function NewCampaign({ game, session, onClose }: { game: WebGame; session: Session; onClose: () => void }): ReactNode {
  const packs = session.packs.filter(({ rules }) => rules === game.id);
  const presets = game.presets ?? [{ label: game.title, description: "The game's own tables." }];
  const options = [
    ...presets.map(({ name, label, description }) => ({ label, description, start: { preset: name } })),
    ...packs.map(({ id, title, description }) => ({ label: title, description, start: { pack: id } })),
  ].map((option, place) => ({ ...option, value: `${place}` }));
  const [chosen, choose] = useState('0');
  const [name, setName] = useState('');
  const [created, setCreated] = useState<Created | null>(null);
  const create = useAction(
    () => write('POST /api/campaigns', { body: { name, rules: game.id, ...options[Number(chosen)]?.start } }),
    { inline: true },
  );
  if (created) return <CreatedDialog created={created} />;
  return (
    <Dialog
      title={`New ${game.title} campaign`}
      onClose={onClose}
      onSubmit={async () => setCreated(await create.run())}
    >
      <TextField label="Name" hint="Your players will see it." value={name} onChange={setName} error={create.error} />
      {options.length > 1 && (
        <ChoiceCards label="Rules to start with" value={chosen} onChange={choose} options={options} />
      )}
      <SubmitRow action="Create" justify="end" busy={create.busy} onCancel={onClose} />
    </Dialog>
  );
}

export type Created = Answer<'POST /api/campaigns'>;

/** Goes to a campaign that has just been made, as its referee. */
function useEnter(): (created: Created) => void {
  const navigate = useNavigate();
  return ({ id, link }) => {
    rememberLink(id, link.as, link.url);
    navigate(campaignPath(id, link.as));
  };
}

export function CreatedDialog({ created }: { created: Created }): ReactNode {
  const enter = useEnter();
  return (
    <Dialog title="Keep your referee’s link" onClose={() => enter(created)}>
      <p>It opens this campaign on any device, and shows every secret. Muster cannot show it again later.</p>
      <Verbatim text={created.link.url} />
      {created.complaints.length > 0 && (
        <Callout tone="warn" title="Some of the script’s orders did not run">
          <Blocks blocks={[{ type: 'list', items: created.complaints }]} />
        </Callout>
      )}
      <Row justify="end">
        <Button data-autofocus variant="primary" onClick={() => enter(created)}>
          Open the campaign
        </Button>
      </Row>
    </Dialog>
  );
}
