import { useMemo } from 'react';
import { type Amendment, amendmentSchema } from '../../../engine/amendments.ts';
import { type FiledPost, fingerprint, type View } from '../../../rulesets/blood-horizon/client.ts';
import { useCampaign, useKept } from '../../shell/index.ts';
import { ownWarlord } from '../parts/world.ts';
import type { Written } from './taps.ts';

/** The list on this page is one post among any that the referee has filed from a thread. */
const OWN_POST = 'web';

const BLANK: Written = { text: '', amendments: [] };

interface Unsent {
  text: string;
  amendments?: Amendment[];
  /** The title of the step that it was written for. */
  stage: string;
  /** The versions of the filed list that it may overwrite: the one that it began from, and those sent from here since. */
  follows?: string[];
}

/** What was written here and not filed, for a step that has passed or over a list that has since changed elsewhere. */
export interface Leftover extends Written {
  id: string;
  stage: string;
  isForThisStep: boolean;
  drop(): void;
}

export interface OrderDraft {
  post: Written & { key: string };
  otherPosts: FiledPost[];
  isUnsent: boolean;
  /** The leftover is one that has been taken into it, and is dropped. */
  write(written: Written, used?: Leftover): void;
  /** Notes that this is on its way to be filed, so that its arrival is not taken for a change made elsewhere. */
  expect(sent: Written): void;
  /** Falls back on what is filed. Given what was sent, it spares a draft that has changed since. */
  drop(sent?: Written): void;
  leftovers: Leftover[];
}

/** What the player has written and not yet filed is kept in the browser, apart for each step. */
export function useOrderDraft(): OrderDraft {
  const { view, stepToken, stage } = useCampaign<View>();
  const [drafts, setDrafts] = useKept<Record<string, Unsent>>('orders', {});
  const posts = ownWarlord(view)?.filing?.posts ?? [];
  const filed = posts.find(({ key }) => key === OWN_POST);
  const filedVersion = useMemo(() => versionOf(filed), [filed]);
  const kept = drafts[stepToken];
  const unsent = kept && (kept.follows ?? [versionOf(BLANK)]).includes(filedVersion) ? kept : undefined;
  const post = useMemo(() => ({ ...writtenOf(unsent ?? filed), key: OWN_POST }), [unsent, filed]);

  function write({ text, amendments }: Written, used?: Leftover): void {
    const written = { text, amendments };
    setDrafts((current) => {
      const { [stepToken]: old, ...others } = current;
      // One that a change elsewhere has overtaken is set aside, and never written over.
      const aside = old && kept && !unsent && used?.id !== stepToken && { [`${stepToken} #${versionOf(old)}`]: old };
      const follows = unsent?.follows ?? [filedVersion];
      const next = versionOf(written) !== filedVersion && { [stepToken]: { ...written, stage: stage.title, follows } };
      if (used) delete others[used.id];
      return { ...others, ...aside, ...next };
    });
  }

  function drop(id: string, isDue: (draft: Unsent) => boolean = () => true): void {
    setDrafts((current) =>
      Object.fromEntries(Object.entries(current).filter(([key, draft]) => key !== id || !isDue(draft))),
    );
  }

  function expect(sent: Written): void {
    if (!unsent) return;
    const follows = [...new Set([filedVersion, ...(unsent.follows ?? []), versionOf(sent)])];
    setDrafts((current) => ({ ...current, [stepToken]: { ...unsent, ...current[stepToken], follows } }));
  }

  const leftovers = Object.entries(drafts).flatMap(([id, draft]): Leftover[] => {
    const isForThisStep = id === stepToken || id.startsWith(`${stepToken} #`);
    const isSettled = draft === unsent || versionOf(draft) === (isForThisStep ? filedVersion : versionOf(BLANK));
    return isSettled ? [] : [{ ...writtenOf(draft), id, stage: draft.stage, isForThisStep, drop: () => drop(id) }];
  });

  return {
    post,
    otherPosts: posts.filter((other) => other !== filed),
    isUnsent: unsent !== undefined && versionOf(unsent) !== filedVersion,
    write,
    expect,
    drop: (sent) => drop(stepToken, (draft) => !sent || versionOf(draft) === versionOf(sent)),
    leftovers,
  };
}

/** A filed amendment also carries its reading, which is not sent again. */
function writtenOf({ text, amendments = [] }: Pick<Unsent, 'text' | 'amendments'> = BLANK): Written {
  return { text, amendments: amendments.map((amendment) => amendmentSchema.parse(amendment)) };
}

function versionOf(post: Pick<Unsent, 'text' | 'amendments'> | undefined): string {
  return fingerprint(writtenOf(post));
}
