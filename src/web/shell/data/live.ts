import { useEffect, useState, useSyncExternalStore } from 'react';
import type { SceneChange } from '../../../api/routes.ts';
import { addressOf, call } from './api.ts';
import { cache, refresh } from './cache.ts';
import { asked, type Scene, sceneKey } from './campaign.ts';
import { showPing } from './pings.ts';

export type Connection = 'connecting' | 'live' | 'lost';

const RECONNECT_MS = 3000;

/** A stream's first event is sent at once. If it has not come by now, a proxy is holding the stream back. */
const FIRST_EVENT_MS = 3000;
let isBuffered = false;

/** Keeps the campaign on the screen up to date. */
export function useLiveUpdates(id: string, who: string): Connection {
  const [connection, setConnection] = useState<Connection>('connecting');
  // A browser allows six connections to one host, so streams in hidden tabs would soon starve the one in use.
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  useEffect(() => (isHidden ? undefined : follow(id, who, setConnection)), [id, who, isHidden]);
  return connection;
}

/** Each new connection opens with a change, so nothing that happened in between is missed. */
function follow(id: string, who: string, report: (connection: Connection) => void): () => void {
  let connection: AbortController;
  let timer: number | undefined;
  let wasLost = false;

  function connect(): void {
    connection = new AbortController();
    window.addEventListener('offline', lose, { signal: connection.signal });
    if (isBuffered) poll(connection.signal);
    else stream(connection.signal);
  }

  function stream(signal: AbortSignal): void {
    const source = new EventSource(addressOf('GET /api/campaigns/:id/events', asked({ id, who })));
    signal.addEventListener('abort', () => source.close());
    source.addEventListener('change', ({ data }) => hear(JSON.parse(data)));
    source.addEventListener('ping', ({ data }) => showPing(JSON.parse(data)));
    source.addEventListener('closed', lose);
    source.addEventListener('error', lose);
    timer = window.setTimeout(() => {
      isBuffered = true;
      stop();
      connect();
    }, FIRST_EVENT_MS);
  }

  /** The server holds each request until there is news, so this is as prompt as a stream. */
  async function poll(signal: AbortSignal): Promise<void> {
    let seen: string | undefined;
    while (!signal.aborted) {
      const request = { params: { id }, query: { as: who, seen }, signal };
      const change = await call('GET /api/campaigns/:id/events/next', request).catch(() => null);
      if (signal.aborted) return;
      if (!change) return lose();
      if (change.version !== seen) hear(change);
      if (change.ping) showPing(change.ping);
      seen = change.version;
    }
  }

  function hear({ version }: SceneChange): void {
    window.clearTimeout(timer);
    report('live');
    // After a loss the scene may be current while all else is not, because `lose` asks for the scene alone.
    const isNews = wasLost || version !== cache.getQueryData<Scene>(sceneKey(id, who))?.version;
    wasLost = false;
    if (isNews) refresh(id, 'a change elsewhere');
  }

  function stop(): void {
    connection.abort();
    window.clearTimeout(timer);
  }

  /** A stream cannot say why it failed. Asking for the scene finds out whether the link has stopped working. */
  function lose(): void {
    stop();
    wasLost = true;
    report('lost');
    cache.invalidateQueries({ queryKey: sceneKey(id, who) }, { cancelRefetch: false });
    timer = window.setTimeout(connect, RECONNECT_MS);
  }

  connect();
  return stop;
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}
