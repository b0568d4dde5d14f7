import { useQuery } from '@tanstack/react-query';
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { Empty, Failure, Loading } from '../../kit/index.ts';
import { call, Problem } from '../data/api.ts';
import { cache } from '../data/cache.ts';
import { campaignPath } from '../data/campaign.ts';
import { HomeButton, PlainFrame } from '../frame/plain-frame.tsx';

/** Trades a link for a cookie, and returns the address that the link opens. An invitation opens its own page. */
export async function openLink(token: string): Promise<string> {
  const [invitation] = /\/join#\S+/.exec(token) ?? [];
  if (invitation) return invitation;
  const { opens } = await call('POST /api/session', { body: { token } });
  // What was refused without this link may be allowed now.
  cache.removeQueries({ queryKey: opens ? [opens.campaign] : [], type: 'inactive' });
  await cache.invalidateQueries({ queryKey: ['session'] });
  return opens ? campaignPath(opens.campaign, opens.as) : '/';
}

/** /link#TOKEN. Browsers send no fragment to any server, and replacing the address takes it out of the back button. */
export function LinkPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const { data, error, refetch } = useQuery({ queryKey: ['link', token], queryFn: () => openLink(token), gcTime: 0 });
  if (data) return <Navigate replace to={data} />;
  if (!error) return <Loading label="Opening your link…" />;
  return (
    <PlainFrame>
      {error instanceof Problem ? (
        <Empty wholePage icon={Unlink} tone="warn" title="The link was not accepted" actions={<HomeButton />}>
          {token ? error.message : 'It was cut short. Copy the whole link, with the part after the #.'}
        </Empty>
      ) : (
        <Failure title="The link could not be opened" error={error} onRetry={refetch} />
      )}
    </PlainFrame>
  );
}
