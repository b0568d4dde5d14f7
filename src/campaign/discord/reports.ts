import { isAddressedTo, type Told } from '../../engine/notice.ts';
import type { Entry } from '../../store/entry.ts';
import type { Change } from '../change.ts';
import type { Head } from '../head.ts';
import { toldSoFar } from '../reports.ts';
import type { SideEffects } from '../side-effects.ts';

/** Queues each report that a change publishes, and word of any going back, for the webhooks of those it is for. */
export async function postReports(effects: SideEffects, before: Head, { entries }: Change): Promise<void> {
  const clock = (await effects.schedule())?.clock;
  const cuts = entries.filter(publishesReport);
  for (const [index, cut] of cuts.entries()) {
    const after = cuts[index - 1]?.sequence ?? 0;
    const fresh = entries
      .filter(({ sequence }) => sequence > after && sequence <= cut.sequence)
      .flatMap(({ told }) => told);
    const dueAt = cut === cuts.at(-1) && clock?.state === 'running' ? clock.dueAt : null;
    await postTold(effects, cut.stage.title, dueAt, async () =>
      index === 0 ? [...(await toldSoFar(effects.journal, before.sequence)), ...fresh] : fresh,
    );
  }
  for (const { stage, told } of entries.filter(({ restores }) => restores !== null)) {
    await postTold(effects, `Back to ${stage.title}`, null, async () => told);
  }
}

function publishesReport({ left, stage }: Entry): boolean {
  return left !== null && left.title !== stage.title;
}

/** The notices are read only if there is a webhook to send them to. */
function postTold(
  effects: SideEffects,
  title: string,
  dueAt: string | null,
  read: () => Promise<Told[]>,
): Promise<void> {
  let told: Told[] | undefined;
  return effects.post(async (viewer) => {
    told ??= await read();
    const notices = told.filter(({ audience }) => isAddressedTo(viewer, audience)).map(({ notice }) => notice);
    return notices.length > 0 ? { title, notices, dueAt } : null;
  });
}
