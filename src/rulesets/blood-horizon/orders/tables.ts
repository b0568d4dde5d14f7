import { wordsOf } from '../../../language/tokens.ts';
import { wordsIn } from './prose/mentions.ts';
import type { Names } from './prose/names.ts';
import { ORDERING } from './prose/senses.ts';
import { isThing, means } from './prose/words.ts';
import { OPEN_SCOPE, within } from './scope.ts';

/** `deed` is headed with a verb, as in "Recruiting". `other` is about what is, or what it costs, and is passed over. */
export interface Column {
  role: 'text' | 'deed' | 'count' | 'place' | 'partner' | 'turn' | 'return' | 'other';
  heading: string;
}

const ROLES: [Column['role'], RegExp][] = [
  ['count', /^(?:qty|quantity|count|number|no|amount|how many|num)$/],
  ['turn', /^(?:turn|when)$/],
  ['place', /^(?:where|location|province|place|site)$/],
  ['partner', /^(?:recipient|partner|to|with|who)$/],
  ['return', /\b(?:get|gets|receiv\w+|in return)\b/],
  [
    'other',
    /^$|\b(?:cost|costs|price|str|strength|hp|slots?|effects?|after|total|upkeep|balance|why|reason|terrain)\b|^<resource>$/,
  ],
];
const BLANK = /^(?:0|[-–—]*|none|nothing.*|n\/a|no)$/i;

export function cellsOf(text: string): string[] | undefined {
  const cells = text.replace(/^\| ?| ?\|$/g, '').split(/ ?\| ?/);
  return cells.length > 1 ? cells : undefined;
}

/** Undefined if the row is no row of headings. */
export function columnsOf(names: Names, cells: string[]): Column[] | undefined {
  const columns = cells.map((heading): Column | undefined => {
    const words = wordsIn(names, heading);
    if (words.length > 4 || words.some((word) => isThing(word) || /^(?:number|place|abroad|rival)$/.test(word.kind)))
      return undefined;
    const [role] = ROLES.find(([, pattern]) => pattern.test(wordsOf(words))) ?? [];
    const scope = within(OPEN_SCOPE, words, heading);
    if (role) return { role, heading };
    if (scope?.isStatus || scope?.mood !== 'plain') return { role: 'other', heading };
    const isNoun = /^(?:building|orders?|actions?|changes?|target)$/i.test(heading);
    const isDeed =
      (means(scope.verb, ...ORDERING, 'give', 'sell', 'get') && !isNoun) || /\bnew\b|this turn/i.test(heading);
    return { role: isDeed ? 'deed' : 'text', heading: isDeed ? heading.replace(/ ?this turn/i, '') || 'New' : heading };
  });
  return columns.every((column) => column !== undefined) ? columns : undefined;
}

/** A table of prices is a list of orders only if it also says where or how many. */
function isShopping(columns: Column[]): boolean {
  const has = (pattern: RegExp): boolean => columns.some(({ heading }) => pattern.test(heading));
  const isSpecific = columns.some(({ role }) => role === 'place' || role === 'count') || has(/^(?:item|what|verdict)/i);
  return has(/^(?:orders?|actions?)/i) || (has(/^(?:cost|price)/i) && isSpecific);
}

/** A row as the sentence that it stands for. */
export function sentenceOf(names: Names, cells: string[], columns: Column[] | undefined): string {
  if (!columns) return cells.join(' - ');
  const filled = (...roles: Column['role'][]): { cell: string; heading: string }[] =>
    columns.flatMap(({ role, heading }, index) => {
      const cell = cells[index]?.trim() ?? '';
      return roles.includes(role) && !BLANK.test(cell) ? { cell, heading } : [];
    });
  const each = (role: Column['role'], write: (cell: string) => string): string[] =>
    filled(role).map(({ cell }) => write(cell));
  const isCount = (cell: string): boolean => /^\+?\d+$/.test(cell);
  const texts = each('text', (cell) => cell);
  const thing = texts.find((cell) => wordsIn(names, cell).some(isThing));
  const count = filled('count').find(({ cell }) => isCount(cell))?.cell;
  const added = texts.find((cell) => /^\+\d+$/.test(cell))?.slice(1);
  const deeds = filled('deed').map(
    ({ cell, heading }) => `${heading} ${cell} ${isCount(cell) ? thing : count ? `x${count}` : ''}`,
  );
  const hasDeeds = columns.some(({ role }) => role === 'deed');
  if (hasDeeds && deeds.length === 0) return '';

  const isVerb = (cell: string): boolean => !cell.includes(' ') && wordsIn(names, cell)[0]?.verb !== undefined;
  const own = texts
    .filter((cell) => !isCount(cell))
    .map((cell) =>
      cell === thing ? `${added ? `add ${added}` : ''} ${cell} ${count ? `x${count}` : ''}`.trim() : cell,
    )
    .toSorted((a, b) => Number(isVerb(b)) - Number(isVerb(a)));
  const hasVerb = texts.some((cell) => wordsIn(names, cell).some((word) => word.verb && !means(word, 'own')));
  const isList = !hasDeeds && !hasVerb && !added && !isShopping(columns);
  return [
    ...each('turn', (cell) => `${/^\d/.test(cell) ? 'Turn ' : ''}${cell}:`),
    isList ? 'Units:' : 'Economy:',
    ...(hasDeeds ? deeds : own).map((cell, index) =>
      index > 0 && !/^\w+$/.test(own[index - 1] ?? '') && !wordsIn(names, cell)[0]?.verb ? `- ${cell}` : cell,
    ),
    ...each('count', (cell) => (isCount(cell) ? '' : cell)),
    ...each('place', (cell) => `in ${cell}`),
    ...each('partner', (cell) => `to ${cell}`),
    ...each('return', (cell) => `for ${cell}`),
    ...(hasDeeds ? texts.filter((cell) => cell !== thing).map((cell) => `(${cell})`) : []),
  ]
    .join(' ')
    .replace(/ +/g, ' ')
    .trim();
}
