import { refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { readNumber } from '../language/amounts.ts';
import { byteLength, normalise, unquote } from '../language/text.ts';
import { rulesetNamed } from '../rulesets/index.ts';
import {
  atLine,
  type Line,
  MAX_SCRIPT_BYTES,
  type Packs,
  type Script,
  ScriptFailure,
  type Speech,
  type Step,
} from './script.ts';

export interface ParseOptions {
  /** What messages call the script. */
  name?: string | undefined;
  /** The rule set, for a script that may leave out its `rules` line. */
  rules?: string | undefined;
  packs?: Packs | undefined;
}

const KEYWORDS = ['rules', 'seed', 'dice', 'expect', 'pack'] as const;

interface Directive {
  keyword: (typeof KEYWORDS)[number];
  rest: string;
}

interface ScriptLine extends Line {
  indented: boolean;
}

/** Reads the whole script before any of it is played, so a malformed one changes nothing. */
export function parseScript(
  text: string,
  { name = 'script', rules: impliedRules, packs = {} }: ParseOptions = {},
): Script {
  if (byteLength(text) > MAX_SCRIPT_BYTES) refuse(`${name} is too long: a script may be at most 2 MB.`);
  const lines = meaningfulLines(text);
  const firstLine = lines[0]?.number ?? 1;
  const rules = takeHeader(lines, 'rules') ?? (impliedRules ? { number: firstLine, text: impliedRules } : null);
  if (!rules) throw new ScriptFailure(name, firstLine, 'A script starts with its rules, as in "rules blood-horizon".');
  const seed = takeHeader(lines, 'seed')?.text ?? null;
  return { name, rules, seed, steps: readSteps(name, lines), packs };
}

/** Indentation is measured from the first line's, so a script may be indented as a whole. */
function meaningfulLines(text: string): ScriptLine[] {
  const lines = normalise(text)
    .split('\n')
    .map((raw, index) => ({ number: index + 1, text: raw.trim(), depth: raw.length - raw.trimStart().length }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));
  const margin = lines[0]?.depth ?? 0;
  return lines.map(({ number, text, depth }) => ({ number, text, indented: depth > margin }));
}

function takeHeader(lines: ScriptLine[], keyword: Directive['keyword']): Line | null {
  const [first] = lines;
  const directive = first && readDirective(first.text);
  if (!first || directive?.keyword !== keyword || directive.rest === '') return null;
  lines.shift();
  return { number: first.number, text: directive.rest };
}

/** A player may be called "Dice Queen" or "Seed", so a capital and a colon together mark a speaker. */
function readDirective(text: string): Directive | null {
  const [opening = '', word = ''] = /^(\w+):?(?: +|$)/.exec(text) ?? [];
  const keyword = KEYWORDS.find((each) => each === word.toLowerCase());
  if (!keyword || (word !== keyword && text.includes(':'))) return null;
  return { keyword, rest: text.slice(opening.length) };
}

function readSteps(name: string, lines: ScriptLine[]): Step[] {
  const steps: Step[] = [];
  for (const { indented, ...line } of lines) {
    atLine(name, line.number, () => (indented ? continueSpeech(steps, line) : steps.push(readStep(line))));
  }
  return steps;
}

function continueSpeech(steps: Step[], line: Line): void {
  const speech = steps.findLast((step) => step.type === 'speech');
  if (!speech) refuse('An indented line continues the last speaker, but nobody has spoken yet.');
  if (speech === steps.at(-1)) speech.lines.push(line);
  else steps.push({ ...speech, lines: [line] });
}

function readStep(line: Line): Step {
  const directive = readDirective(line.text);
  switch (directive?.keyword) {
    case 'rules':
      return refuse('"rules NAME" comes once, as the first line.');
    case 'seed':
      return refuse('"seed TEXT" comes once, straight after the rules.');
    case 'dice':
      return { type: 'dice', line: line.number, values: readDice(directive.rest) };
    case 'expect':
      return { type: 'expect', line: { number: line.number, text: directive.rest } };
    case 'pack':
      if (directive.rest === '') refuse('Name the file, as in "pack house-rules.yaml".');
      return { type: 'pack', line: { number: line.number, text: unquote(directive.rest) } };
    default:
      return readSpeech(line);
  }
}

function readSpeech({ number, text }: Line): Speech {
  const colon = text.indexOf(':');
  if (colon < 1) {
    refuse('This is not "Who: text", "dice", "expect" or a # comment. Indent it to continue the last speaker.');
  }
  const said = text.slice(colon + 1).trim();
  const who = { number, text: text.slice(0, colon).trim() };
  return { type: 'speech', who, lines: said === '' ? [] : [{ number, text: said }] };
}

/** "3 4 1" or "3, 4, 1" */
export function readDice(text: string): number[] {
  const values = text.split(/[\s,]+/).filter((value) => value !== '');
  if (values.length === 0) refuse('List what the dice show, as in "3 4 1".');
  return values.map((value) => readNumber(value, 1));
}

/** The game that a script's `rules` line names. */
export function rulesetOf({ name, rules }: Script): Ruleset {
  return atLine(name, rules.number, () => rulesetNamed(rules.text));
}
