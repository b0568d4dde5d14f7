import { klona } from 'klona/json';
import { z } from 'zod';
import { line } from '../engine/blocks.ts';
import { type Audience, PUBLIC, REFEREE_ONLY, type Told } from '../engine/notice.ts';
import { refuse } from '../engine/refusal.ts';
import type { RuleContext } from '../engine/ruleset.ts';
import type { LogEntry, Play } from './play.ts';
import { MAX_SEATS } from './seats.ts';

export const MAX_REASON_LENGTH = 1000;

const reason = z.string().trim().min(1).max(MAX_REASON_LENGTH);

/** What any command of any game may carry. */
export const REMARKS = {
  reason: reason.optional().describe('Logged for those who hear of the command'),
  audience: z
    .union([z.literal('public'), z.array(z.string().max(100)).max(MAX_SEATS)])
    .optional()
    .describe("The referee's choice of who is told: everyone, these seats, or with none the referee alone"),
  overrule: reason.optional().describe("The referee's reason for setting aside the rules that would refuse it"),
};

export type Remarks = z.infer<z.ZodObject<typeof REMARKS>>;

/** Runs a rule, and logs what it did together with the remarks. Returns the commands that follow from it. */
export function withRemarks<State>(
  play: Play<State>,
  remarks: Remarks,
  rule: (play: Play<State>) => LogEntry | undefined,
): string[] {
  const { context, waived } = play;
  const said: Told[] = [];
  const holdBack: RuleContext['tell'] = (audience, notice) => said.push(klona({ audience, notice }));
  const hasRemarks = (remarks.reason ?? remarks.audience ?? remarks.overrule) !== undefined;
  const entry = rule(hasRemarks ? { ...play, context: { ...context, tell: holdBack } } : play);

  // The remarks are about the log entry where there is one, and otherwise about all that the rule told.
  const log = entry ? [toldOf(entry)] : said;
  const told = [...(entry ? said : []), ...remarked(log, remarks)];
  for (const { audience, notice } of told) context.tell(audience, notice);
  // The rules set aside can name secrets.
  if (waived?.length) {
    context.tell(REFEREE_ONLY, { topic: 'ruling', blocks: waived.map((each) => line(`Set aside. ${each}`, 'aside')) });
  }
  return entry?.sequel ?? [];
}

function toldOf({ text, audience, topic = 'ruling' }: LogEntry): Told {
  return {
    audience,
    notice: { topic, blocks: text.split('\n').flatMap((each) => (each.trim() ? line(each.trim()) : [])) },
  };
}

function remarked(log: Told[], { reason, audience: chosen, overrule }: Remarks): Told[] {
  const isOneStory = new Set(log.map(({ audience }) => [audience].flat().toSorted().join())).size <= 1;
  if (chosen && !isOneStory) {
    refuse('This command tells different people different things, so you cannot choose who is told.');
  }
  const audience = chosen ?? hearersOf(log);
  const told = chosen ? log.map(({ notice }) => ({ audience, notice })) : [...log];
  if (reason !== undefined) {
    const because = line(`Reason: ${reason}`, 'aside');
    const last = isOneStory ? told.at(-1)?.notice : undefined;
    // A screen that draws a notice from its data would hide an added line.
    if (last && last.data === undefined) last.blocks.push(because);
    else told.push({ audience, notice: { topic: 'ruling', blocks: [because] } });
  }
  if (overrule !== undefined) {
    told.push({
      audience,
      notice: { topic: 'ruling', blocks: [line(`The referee overruled: ${overrule}`, 'warning')] },
    });
  }
  return told;
}

function hearersOf(log: Told[]): Audience {
  const audiences = log.map(({ audience }) => audience);
  return audiences.includes(PUBLIC) ? PUBLIC : [...new Set(audiences.flat())];
}
