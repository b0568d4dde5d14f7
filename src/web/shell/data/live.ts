import { useEffect, useState, useSyncExternalStore } from 'react';
import type { SceneChange } from '../../../api/routes.ts';
import { addressOf } from './api.ts';
import { cache, refresh } from './cache.ts';
import { asked, type Scene, sceneKey } from './campaign.ts';

export type Connection = 'connecting' | 'live' | 'lost';

const RECONNECT_MS = 3000;

/** Keeps the campaign on the screen up to date. */
export function useLiveUpdates(id: string, who: string): Connection {
  const [connection, setConnection] = useState<Connection>('connecting');
  // A browser allows six connections to one host, so streams in hidden tabs would soon starve the one in use.
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  useEffect(() => (isHidden ? undefined : follow(id, who, setConnection)), [id, who, isHidden]);
  return connection;
}

/** Each new stream opens with a `change`, so nothing that happened in between is missed. */
function follow(id: string, who: string, report: (connection: Connection) => void): () => void {
  let source: EventSource;
  let timer: number | undefined;
  let wasLost = false;

  function connect(): void {
    source = new EventSource(addressOf('GET /api/campaigns/:id/events', asked({ id, who })));
    source.addEventListener('change', ({ data }) => {
      const { version }: SceneChange = JSON.parse(data);
      report('live');
      // After a loss the scene may be current while all else is not, because `lose` asks for the scene alone.
      const isNews = wasLost || version !== cache.getQueryData<Scene>(sceneKey(id, who))?.version;
      wasLost = false;
      if (isNews) refresh(id, 'a change elsewhere');
    });
    source.addEventListener('closed', lose);
    source.addEventListener('error', lose);
    window.addEventListener('offline', lose);
  }

  function stop(): void {
    source.close();
    window.clearTimeout(timer);
    window.removeEventListener('offline', lose);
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
