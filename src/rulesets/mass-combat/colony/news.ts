import { line } from '../../../engine/blocks.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { describeFault, type Fault, mayBeAllowed } from '../army/fault.ts';
import { requireReferee } from './access.ts';

export function news(topic: string, text: string, ...more: Block[]): Notice {
  return { topic, blocks: [line(text), ...more] };
}

export function because(reason: string | undefined): Block[] {
  return reason === undefined ? [] : [line(`The referee's reason: ${reason}`, 'aside')];
}

export interface Faulted {
  army: string;
  faults: Fault[];
}

/** Refuses with every fault at once, unless the referee allows them. Returns the lines that record an allowance. */
export function judge(actor: Actor, armies: Faulted[], allow: string | undefined): Block[] {
  if (allow !== undefined) requireReferee(actor, 'allow what the rules forbid');
  const faults = armies.flatMap(({ army, faults }) => faults.map((fault) => ({ army, fault })));
  const standing = faults.filter(({ fault }) => allow === undefined || !mayBeAllowed(fault));
  if (standing.length > 0) {
    const hint = standing.every(({ fault }) => mayBeAllowed(fault)) ? ['The referee may allow it anyway.'] : [];
    refuse([...standing.map(({ army, fault }) => describeFault(army, fault)), ...hint].join('\n'));
  }
  const allowed = faults.map(({ army, fault }) => line(`Allowed for ${army}: ${fault.problem}`, 'warning'));
  return allowed.length > 0 ? [...allowed, ...because(allow)] : [];
}
