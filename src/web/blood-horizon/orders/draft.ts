import type { Post } from '../../../engine/sealed-orders.ts';
import type { FiledPost, View } from '../../../rulesets/blood-horizon/client.ts';
import { useCampaign, useKept } from '../../shell/index.ts';
import { ownWarlord } from '../parts/world.ts';

/** The list on this page is one post among any that the referee has filed from a thread. */
const OWN_POST = 'web';

interface Unsent {
  text: string;
  /** It takes the place of the other posts. */
  replace: boolean;
  /** The title of the step that it was written for. */
  stage: string;
}

export interface OrderDraft {
  post: Post;
  otherPosts: FiledPost[];
  isUnsent: boolean;
  write(text: string, replace?: boolean): void;
  /** Falls back on what is filed. Given a text, it spares a draft that has changed since that text was sent. */
  drop(sent?: string): void;
  /** What was written for a step that has passed, and was never filed. */
  leftovers: (Unsent & { drop(): void })[];
}

/** What the player has written and not yet filed is kept in the browser, apart for each step. */
export function useOrderDraft(): OrderDraft {
  const { view, stepToken, stage } = useCampaign<View>();
  const [drafts, setDrafts] = useKept<Record<string, Unsent>>('orders', {});
  const posts = ownWarlord(view)?.filing?.posts ?? [];
  const filed = posts.find(({ key }) => key === OWN_POST)?.text ?? '';
  const { text = filed, replace = false } = drafts[stepToken] ?? {};

  function drop(step: string, sent?: string): void {
    const stays = ([key, draft]: [string, Unsent]): boolean => key !== step || draft.text !== (sent ?? draft.text);
    setDrafts((current) => Object.fromEntries(Object.entries(current).filter(stays)));
  }

  return {
    post: { text, replace, key: OWN_POST },
    otherPosts: replace ? [] : posts.filter(({ key }) => key !== OWN_POST),
    isUnsent: replace || text.trim() !== filed.trim(),
    write(next, replacing = replace) {
      if (next === filed && !replacing) drop(stepToken);
      else
        setDrafts((current) => ({ ...current, [stepToken]: { text: next, replace: replacing, stage: stage.title } }));
    },
    drop: (sent) => drop(stepToken, sent),
    leftovers: Object.entries(drafts)
      .filter(([step, draft]) => step !== stepToken && draft.text.trim() !== '')
      .map(([step, draft]) => ({ ...draft, drop: () => drop(step) })),
  };
}
