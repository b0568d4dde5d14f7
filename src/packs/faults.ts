import type { Fault } from '../engine/house-rules.ts';
import { Refusal } from '../engine/refusal.ts';
import { joinWords } from '../language/text.ts';

export type Path = Fault['path'];

const MAX_FAULTS_LISTED = 20;
const MAX_FAULTS_SOUGHT = 200;
const MAX_ITEMS_LISTED = 12;

/** A pack is refused whole, with all its faults at once. */
export class PackRefusal extends Refusal {
  readonly faults: Fault[];

  /** `place` says where a path is in a file, as in "pack.yaml:12: ". */
  constructor(faults: Fault[], place: (path: Path) => string = () => '') {
    const lines = faults.slice(0, MAX_FAULTS_LISTED).map((fault) => place(fault.path) + writeFault(fault));
    const more = faults.length - lines.length;
    super([...lines, ...(more > 0 ? [`And at least ${more} more.`] : [])].join('\n'));
    this.faults = faults;
  }
}

/** Adds a fault. Far past the most that can be shown it gives up, since each suggestion takes some finding. */
export function note(faults: Fault[], fault: Fault): void {
  if (faults.push(fault) >= MAX_FAULTS_SOUGHT) throw new PackRefusal(faults);
}

export function refuseIfAny(faults: Fault[]): void {
  if (faults.length > 0) throw new PackRefusal(faults);
}

export function writeFault({ path, message }: Fault): string {
  return path.length > 0 ? `${writePath(path)}: ${message}` : message;
}

export function writePath(path: Path): string {
  return path.join('.');
}

/** Something cannot go while these use it. */
export function inUse(table: string, name: string, users: string[]): Fault {
  const all = [...new Set(users)];
  const more = all.length - MAX_ITEMS_LISTED;
  const listed = joinWords([...all.slice(0, MAX_ITEMS_LISTED), ...(more > 0 ? [`${more} more`] : [])]);
  return {
    path: [table, name],
    message: `${name} is in use by ${listed}, so it cannot be removed or renamed. Keep it, or change those first.`,
  };
}
