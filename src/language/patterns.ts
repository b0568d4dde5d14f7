export type Part = { type: 'word'; spellings: string[] } | { type: 'slot'; name: string; reader: string };

export interface Word {
  lower: string;
  start: number;
  end: number;
}

/** Commas and colons are words of their own, so that patterns can ask for them. */
export function splitWords(sentence: string): Word[] {
  return [...sentence.matchAll(/[,:]|[^\s,:]+/g)].map(({ 0: word, index }) => ({
    lower: word.toLowerCase(),
    start: index,
    end: index + word.length,
  }));
}

/** Every choice of a pattern's optional groups, the fullest first. */
export function expandPattern(pattern: string): Part[][] {
  const [, head, optional, rest] = /^(.*?)\[(.*?)\](.*)$/.exec(pattern) ?? [];
  if (head === undefined) return [parseParts(pattern)];
  return [...expandPattern(`${head} ${optional} ${rest}`), ...expandPattern(`${head} ${rest}`)];
}

function parseParts(pattern: string): Part[] {
  return [...pattern.matchAll(/\{(\w+)(?::(\w+))?\}|[^\s{]+/g)].map(([text, name, reader]): Part => {
    if (name === undefined) return { type: 'word', spellings: text.split('|') };
    return { type: 'slot', name, reader: reader ?? name };
  });
}
