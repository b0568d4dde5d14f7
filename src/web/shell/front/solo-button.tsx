import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { call, write } from '../data/api.ts';
import { campaignPath } from '../data/campaign.ts';
import { rememberLink } from '../data/issued-links.ts';
import type { WebGame } from '../game.ts';

/** The visitor is the game's referee too, but lands in their seat, with a link of its own. */
export function SoloButton({ title, solo }: { title: string; solo: NonNullable<WebGame['solo']> }): ReactNode {
  const navigate = useNavigate();
  const start = useAction(async () => {
    const body = { name: `${title} solo`, script: solo.script };
    const { id, link } = await write('POST /api/campaigns/from-script', { body });
    const own = await write('POST /api/campaigns/:id/links/:who', { params: { id, who: solo.seat } });
    await call('POST /api/session', { body: { token: own.url } });
    for (const { as, url } of [link, own]) rememberLink(id, as, url);
    navigate(campaignPath(id, solo.seat));
  });
  return (
    <Button icon={Bot} busy={start.busy} onClick={() => start.run()}>
      Play solo
    </Button>
  );
}
