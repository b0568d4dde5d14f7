// What is to be done with a pasted post, given what is remembered of it and what the referee has said.

import type { SeatId } from '../../engine/people.ts';
import { excerpt } from '../../language/text.ts';
import type { OrderTest } from '../../language/thread/page.ts';
import type { ReadPost } from '../answers.ts';
import type { Remembered } from './memory.ts';
import { isEasilyRepeated, type Match, type Pasted } from './recognise.ts';
import { lettersOf, ownLines, ownWords } from './sighting.ts';

export type Standing = Pick<
  ReadPost,
  'seat' | 'status' | 'text' | 'turn' | 'fixed' | 'replaces' | 'doubt' | 'warnings'
>;

export interface Surroundings {
  /** A post further down the page that was dealt with in an earlier step. */
  olderBelow?: Remembered | undefined;
  /** Whether a post further up was made in this step. */
  isBelowNew?: boolean;
}

interface Circumstances extends Surroundings {
  step: string;
  holdsOrders: OrderTest | undefined;
  /** The seat that the referee has chosen, or null if they have set it aside. */
  chosen: SeatId | null | undefined;
  /** The referee's correction of its text. */
  fix: string | undefined;
}

export function standingOf(pasted: Pasted, match: Match | undefined, given: Circumstances): Standing {
  const { post } = pasted;
  const { chosen, fix } = given;
  const fresh: Standing = {
    seat: post.doubt ? null : pasted.seat,
    status: 'new',
    text: post.text,
    turn: null,
    fixed: false,
    replaces: null,
    doubt: post.doubt,
    warnings: post.warnings,
  };
  const found = match ? recalled(pasted, match, fresh, given) : unseen(fresh, given);
  const isFixed = fix !== undefined && fix !== found.text;
  const standing = isFixed ? { ...found, text: fix, fixed: fix !== post.text } : found;
  if (found.status === 'earlier' || (found.status === 'aside' && !chosen)) return found;

  const seat = chosen === undefined ? (standing.doubt ? null : standing.seat) : chosen;
  const doubt = chosen === undefined ? standing.doubt : null;
  if (seat === null) return { ...standing, seat, doubt, status: 'unmatched' };
  const known = match?.known;
  const isOnFile = known && known.seat !== null && !known.rolledBack && known.stage.step === given.step;
  if (!isOnFile) return { ...standing, seat, doubt, status: 'new' };
  if (known.seat !== seat) {
    const warning = `It is already filed for ${known.who}, and stays so until those orders are replaced.`;
    return { ...standing, seat, doubt, status: 'new', replaces: null, warnings: [...post.warnings, warning] };
  }
  return isFixed ? { ...standing, seat, doubt, status: 'edited', replaces: known.filed } : { ...standing, seat, doubt };
}

function unseen(fresh: Standing, { olderBelow, holdsOrders }: Circumstances): Standing {
  if (!olderBelow || fresh.seat === null || holdsOrders?.(fresh.text) === false) return fresh;
  return { ...fresh, doubt: `It was never filed, but it stands above a post from ${olderBelow.stage.title}.` };
}

function recalled(pasted: Pasted, { known, how }: Match, fresh: Standing, given: Circumstances): Standing {
  if (how === 'chance') {
    const warning = `It may be an edit of a post that was filed in ${known.stage.title}.`;
    return known.rolledBack ? fresh : { ...fresh, warnings: [...fresh.warnings, warning] };
  }
  const change = how === 'part' ? 'none' : changeIn(pasted, known, given.holdsOrders);
  const isSame = change === 'none' || change === 'cut';
  const { title } = known.stage;
  const seat = known.seat ?? fresh.seat;
  const asBefore = { ...fresh, seat, doubt: null, ...(known.fixed && { text: known.filed, fixed: true }) };
  if (known.rolledBack) {
    const again = isSame ? asBefore : { ...fresh, seat };
    if (known.stage.step === given.step) return again;
    return { ...again, doubt: `It was filed for ${title} before a rollback. Leave it, unless it is meant for now.` };
  }
  const settled = { ...asBefore, turn: title, warnings: [] };

  if (known.stage.step !== given.step) {
    if (how === 'likely' || (isEasilyRepeated(pasted) && given.isBelowNew)) {
      return {
        ...fresh,
        doubt: `The page shows no date, so it may be the post from ${title}: "${excerpt(known.filed)}"`,
      };
    }
    if (known.seat === null) return { ...settled, seat: null, status: 'aside' };
    return { ...settled, status: 'earlier', warnings: change === 'edit' ? [`It has been edited since ${title}.`] : [] };
  }
  if (known.seat === null) {
    if (isSame || fresh.seat === null) return { ...settled, seat: null, status: 'aside' };
    return { ...fresh, doubt: 'It was set aside, and has changed since.' };
  }
  if (isSame) {
    const warnings = change === 'cut' ? ['The copy lacks a part of this post, so what was filed stands.'] : [];
    return { ...settled, status: 'filed', warnings };
  }

  const edit = { ...fresh, seat, status: 'edited', turn: title, replaces: known.filed, doubt: null } as const;
  if (how === 'likely') return { ...edit, doubt: `It may be an edit of "${excerpt(known.filed)}", or another post.` };
  if (change === 'unclear') return { ...edit, doubt: 'It differs from what is filed, and the page shows no new edit.' };
  // It may be another post from the same minute, so what it would replace is never dropped unseen.
  const isPlain = !known.fixed && (pasted.post.edited || pasted.seen.id !== null);
  const why = known.fixed ? 'It has been edited since you fixed it' : 'The page shows no edit';
  return { ...edit, warnings: [...fresh.warnings, ...(isPlain ? [] : [`${why}. It replaces: "${known.filed}"`])] };
}

/** A post reads differently as text and as HTML, and the referee may have fixed it. Neither is its author's edit. */
function changeIn(
  { post, seen }: Pasted,
  known: Remembered,
  holdsOrders: OrderTest | undefined,
): 'none' | 'cut' | 'edit' | 'unclear' {
  if (seen.text === known.text) return 'none';
  const isSameForm = seen.form === known.form && known.fixed !== null;
  const isNewlyEdited = post.edited && !known.edited;
  if (seen.said === known.said && (!isSameForm || known.fixed)) return 'none';
  if (seen.words === known.words && !isSameForm) return seen.form === 'text' || known.fixed ? 'none' : 'edit';

  // An old copy of the page, or the page itself after the referee filed a corrected copy of it.
  if (seen.said !== known.said && known.former.includes(seen.said) && !isNewlyEdited)
    return known.edited && !post.edited ? 'none' : 'unclear';

  const added = linesMissing(post.text, known.filed);
  if (post.mayBeCut && !isNewlyEdited && added === '' && isCutFrom(post.text, known.filed, seen.form)) return 'cut';
  if (known.fixed) return isNewlyEdited || (isSameForm && seen.form !== 'text' && !post.mayBeCut) ? 'edit' : 'unclear';
  if (isSameForm || (isNewlyEdited && known.fixed !== null)) return 'edit';
  // Plain text has a signature that HTML leaves out, and lacks a closed spoiler.
  const matters = (text: string): boolean => text !== '' && holdsOrders?.(text) !== false;
  const lacks = matters(linesMissing(known.filed, post.text));
  if (!matters(added) && (!lacks || (seen.form === 'text' && !post.edited))) return lacks ? 'cut' : 'none';
  return isNewlyEdited || (seen.form !== 'text' && known.fixed === false) ? 'edit' : 'unclear';
}

function linesMissing(text: string, from: string): string {
  const words = ownWords(from);
  return ownLines(text)
    .filter((line) => !words.includes(lettersOf(line)))
    .join('\n');
}

/** A selection loses a post's start or its end. Only a closed spoiler leaves a hole in the middle. */
function isCutFrom(text: string, whole: string, form: Remembered['form']): boolean {
  const [part, all] = [ownWords(text), ownWords(whole)];
  return (
    part !== all && (all.startsWith(part) || all.endsWith(part) || (form === 'html' && whole.includes('[spoiler')))
  );
}
