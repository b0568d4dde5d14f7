import { useQuery } from '@tanstack/react-query';
import { ExternalLink, Globe } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { SharingStatus, TunnelName } from '../../../api/sharing.ts';
import { Button, Callout, Card, confirm, Row, type Tone, Verbatim } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { call } from '../data/api.ts';
import { cache } from '../data/cache.ts';
import { useSession } from '../data/session.ts';
import { isLocal } from './shared-link.tsx';

const WHILE_STARTING_MS = 1000;
const WHILE_SETTLED_MS = 10_000;

const STARTING: SharingStatus['state'][] = ['starting', 'needs consent', 'checking'];
const STOPPED: SharingStatus['state'][] = ['off', 'no tunnel', 'failed'];
const TONES: Partial<Record<SharingStatus['state'], Tone>> = { online: 'good', unanswered: 'warn', failed: 'bad' };

/** The host's button. Another referee is only warned when their links cannot leave this computer. */
export function OnlineCard(): ReactNode {
  const session = useSession().data;
  const status = useSharing(session?.host ?? false);
  if (!session) return null;
  const isReachable = !isLocal(session.origin);
  if (session.host && status) {
    const hasOwnAddress = status.state === 'off' && session.origin.startsWith('https:');
    return hasOwnAddress ? null : <HostsCard status={status} isReachable={isReachable} />;
  }
  if (session.host || isReachable) return null;
  return (
    <Callout tone="warn" title="These links work only on this computer">
      To let others in, open the host’s link that Muster printed and come back here, or run{' '}
      <kbd>muster serve --share</kbd>.
    </Callout>
  );
}

function useSharing(isHost: boolean): SharingStatus | null | undefined {
  const { data } = useQuery({
    queryKey: ['sharing'],
    queryFn: () => call('GET /api/sharing'),
    enabled: isHost,
    refetchInterval: ({ state }) =>
      state.data && STARTING.includes(state.data.state) ? WHILE_STARTING_MS : WHILE_SETTLED_MS,
  });
  const address = data?.address;
  // The session says with which address links are written.
  useEffect(() => {
    if (address !== undefined) cache.invalidateQueries({ queryKey: ['session'] });
  }, [address]);
  return data;
}

function HostsCard({ status, isReachable }: { status: SharingStatus; isReachable: boolean }): ReactNode {
  const { state, headline, notes, address, consentUrl } = status;
  const Notes = state === 'no tunnel' ? 'ol' : 'ul';
  const reach = isReachable ? 'on your own network' : 'on this computer';
  return (
    <Card title="Online" icon={Globe} tone={TONES[state]}>
      <p role="status">
        {state === 'off' ? (
          `For now, links work only ${reach}. Going online gives every campaign here an address on the internet, where nothing opens without a link.`
        ) : (
          <strong>{headline}</strong>
        )}
      </p>
      {address && <Verbatim text={address} />}
      {notes.length > 0 && (
        <Notes className="sharing-notes">
          {notes.map((note) => (
            <li key={note}>{withLinks(note)}</li>
          ))}
        </Notes>
      )}
      <Row>
        {consentUrl && (
          <a className="button" data-variant="primary" href={consentUrl} target="_blank" rel="noreferrer">
            <ExternalLink /> Give consent
          </a>
        )}
        {STOPPED.includes(state) ? <StartButtons status={status} /> : <StopButton status={status} />}
      </Row>
    </Card>
  );
}

/** Only the download page, since a note may also quote whatever a failed program said. */
function withLinks(note: string): ReactNode {
  const page = 'https://tailscale.com/download';
  const [before, after] = note.split(page);
  if (after === undefined) return note;
  return (
    <>
      {before}
      <a href={page} target="_blank" rel="noreferrer">
        tailscale.com/download
      </a>
      {after}
    </>
  );
}

function StartButtons({ status }: { status: SharingStatus }): ReactNode {
  const starting = useAction(async (tunnel?: TunnelName) => {
    cache.setQueryData(['sharing'], await call('POST /api/sharing', { body: { tunnel } }));
  });
  const other = status.state === 'failed' && status.installed.find((name) => name !== status.tunnel);
  return (
    <>
      <Button variant="primary" icon={Globe} busy={starting.busy} onClick={() => starting.run()}>
        Put this game online
      </Button>
      {other && <Button onClick={() => starting.run(other)}>Use {other} instead</Button>}
    </>
  );
}

function StopButton({ status: { address, lasts } }: { status: SharingStatus }): ReactNode {
  const stopping = useAction(async () => {
    const message = `Players cannot reach any campaign here until you go online again${lasts ? '' : ', at a new address'}.`;
    if (address && !(await confirm({ title: 'Go offline?', message, action: 'Go offline', danger: true }))) return;
    await call('DELETE /api/sharing');
    await cache.invalidateQueries({ queryKey: ['sharing'] });
  });
  return (
    <Button busy={stopping.busy} onClick={() => stopping.run()}>
      {address ? 'Go offline' : 'Cancel'}
    </Button>
  );
}
