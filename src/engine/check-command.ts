import { z } from 'zod';
import { refuse } from './refusal.ts';

const UNITS: Record<string, string> = { string: 'character', array: 'item' };

/** People overstep limits, and are told the limit in plain words. Any other fault is a program's. */
export function checkCommand<Command>(schema: z.ZodType<Command>, input: unknown): Command {
  const result = schema.safeParse(input, { error: describeLimit });
  if (result.success) return result.data;
  const { issues } = result.error;
  const isMalformed = issues.some(({ code }) => ['invalid_type', 'invalid_union', 'unrecognized_keys'].includes(code));
  if (isMalformed) refuse(`That is not a valid command.\n${z.prettifyError(result.error)}`);
  return refuse(issues.map(({ path, message }) => `${fieldAt(path)}: ${message}`).join('\n'));
}

export function describeLimit(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'too_big' && issue.code !== 'too_small') return undefined;
  const limit = Number(issue.code === 'too_big' ? issue.maximum : issue.minimum);
  const unit = UNITS[issue.origin];
  const amount = unit ? `${limit} ${unit}${limit === 1 ? '' : 's'}` : limit;
  if (issue.inclusive === false) return `it must be ${issue.code === 'too_big' ? 'less' : 'more'} than ${amount}.`;
  return `the ${issue.code === 'too_big' ? 'most' : 'least'} is ${amount}.`;
}

/** "Ruler level" for `rulerLevel`. */
function fieldAt(path: readonly PropertyKey[]): string {
  const key = path.findLast((part) => typeof part === 'string') ?? 'command';
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());
}
