import { Bot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button, type ButtonProps, ChoiceCards, Dialog, FieldError, SubmitRow, useStored } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { call, write } from '../data/api.ts';
import { campaignPath, useCampaign } from '../data/campaign.ts';
import { rememberLink, useSession } from '../data/session.ts';
import type { Solo, WebGame } from '../game.ts';

export function SoloButton({ game, ...button }: { game: WebGame } & ButtonProps): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  return (
    game.solo && (
      <>
        <Button icon={Bot} onClick={() => setChoosing(true)} {...button} />
        {isChoosing && <NewSoloGame game={game} solo={game.solo} onClose={() => setChoosing(false)} />}
      </>
    )
  );
}

/** Nothing, for a visitor who may not start a campaign here. */
export function PlayAgain(): ReactNode {
  const { game } = useCampaign();
  return (
    useSession().data?.mayCreate && (
      <SoloButton game={game} variant="primary">
        Play again
      </SoloButton>
    )
  );
}

/** The visitor holds the referee's link too, to export or delete the game, but lands in their seat. */
function NewSoloGame({ game, solo, onClose }: { game: WebGame; solo: Solo; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [chosen, choose] = useStored(`${game.id} solo level`, '');
  const level = solo.levels.find(({ value }) => value === chosen) ?? solo.levels[0];
  const start = useAction(
    async () => {
      const body = { name: `${game.title} solo (${level.label.toLowerCase()})`, script: solo.script(level.value) };
      const { id, link } = await write('POST /api/campaigns/from-script', { body });
      const own = await write('POST /api/campaigns/:id/links/:who', { params: { id, who: solo.seat } });
      await call('POST /api/session', { body: { token: own.url } });
      for (const { as, url } of [link, own]) rememberLink(id, as, url);
      navigate(campaignPath(id, solo.seat));
    },
    { inline: true },
  );
  return (
    <Dialog title={`${game.title} solo`} onClose={onClose} onSubmit={start.run}>
      <p>{solo.summary}</p>
      <ChoiceCards label="Difficulty" value={level.value} onChange={choose} options={solo.levels} />
      <SubmitRow action="Start" justify="end" busy={start.busy} onCancel={onClose}>
        <FieldError error={start.error} />
      </SubmitRow>
    </Dialog>
  );
}
