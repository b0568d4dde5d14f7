import { useState } from 'react';
import { toast } from '../../kit/index.ts';
import { createStore, useStore } from '../../kit/store.ts';
import { Problem, Unreachable } from './api.ts';
import { cache, refresh } from './cache.ts';
import { type OpenCampaign, type Scene, sceneKey, useCampaign } from './campaign.ts';

export interface ActionOptions {
  /** The caller shows `error` beside its field. Otherwise a refusal is shown as a toast. */
  inline?: boolean;
}

export interface Progress {
  busy: boolean;
  /** Why the last attempt failed. */
  error: string | null;
  clearError(): void;
}

export interface Action<Args extends unknown[], Result> extends Progress {
  /** The same reason by field, where the server laid it on one. */
  fieldErrors: Record<string, string>;
  /** Never rejects: it resolves with null if the action failed. */
  run(...args: Args): Promise<Result | null>;
}

/** A turn resolves faster than a finger taps twice, so buttons rest this long before they act on the next one. */
const DOUBLE_TAP_MS = 500;
const settling = createStore(false);

export function useAction<Args extends unknown[], Result>(
  act: (...args: Args) => Promise<Result>,
  { inline }: ActionOptions = {},
): Action<Args, Result> {
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<Error | null>(null);

  async function run(...args: Args): Promise<Result | null> {
    setRunning((count) => count + 1);
    setError(null);
    try {
      return await act(...args);
    } catch (failure) {
      setError(failure as Error);
      if (!inline) toast((failure as Error).message, 'bad');
      return null;
    } finally {
      setRunning((count) => count - 1);
    }
  }

  const fieldErrors = error instanceof Problem ? error.fields : {};
  return { run, busy: running > 0, error: error?.message ?? null, fieldErrors, clearError: () => setError(null) };
}

/** An action that changes the open campaign. By the time it resolves, the campaign has been fetched again. */
export function useWrite<Args extends unknown[], Result>(
  act: (campaign: OpenCampaign, ...args: Args) => Promise<Result>,
  options?: ActionOptions,
): Action<Args, Result> {
  const campaign = useCampaign();
  const isSettling = useStore(settling);
  const action = useAction(async (...args: Args) => {
    // The cache is ahead of this render when one handler makes two writes.
    const latest = (): OpenCampaign => ({
      ...campaign,
      ...cache.getQueryData<Scene>(sceneKey(campaign.id, campaign.who)),
    });
    const before = latest();
    try {
      const result = await act(before, ...args);
      await refresh(campaign.id, 'our write');
      if (latest().stage.title !== before.stage.title) settle();
      return result;
    } catch (error) {
      if (!(error instanceof Unreachable)) await refresh(campaign.id, 'a change elsewhere');
      throw error;
    }
  }, options);
  return { ...action, busy: action.busy || isSettling };
}

function settle(): void {
  settling.set(true);
  setTimeout(() => settling.set(false), DOUBLE_TAP_MS);
}
