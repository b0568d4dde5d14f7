import { grid, heading, line } from '../engine/blocks.ts';
import type { Game } from '../engine/game.ts';
import type { HouseRules, PackFormat, PackImpact } from '../engine/house-rules.ts';
import type { Block, Notice, Told } from '../engine/notice.ts';
import { REFEREE } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { run } from '../engine/run.ts';
import { Lexicon } from '../language/names.ts';
import { joinWords } from '../language/text.ts';
import { houseRulesCommand, tableNames } from './format.ts';
import { HOUSE_RULE_TOPIC } from './news.ts';
import { entriesOf, type Fields, nounFor } from './shape.ts';

export function houseRulesOf({ houseRules, title }: Ruleset): HouseRules {
  return houseRules ?? refuse(`${title} takes no house rules.`);
}

/** What a pack would do, for the referee: the real command, run and thrown away. */
export function previewPack(ruleset: Ruleset, game: Game, changes: unknown): Notice[] {
  const { impacts, format, latest } = houseRulesOf(ruleset);
  const outcome = run(ruleset, game, REFEREE, houseRulesCommand(changes));
  const names = new Map(ruleset.seats(game.state).map(({ id, name }) => [id, name]));
  const before = new Map(impacts(game.state).map((impact) => [impact.name, impact]));
  const effects = impacts(outcome.game.state).map((after) => ({
    name: after.name,
    blocks: effectOn(before.get(after.name), after),
  }));
  const untouched = effects.filter(({ blocks }) => blocks.length === 0).map(({ name }) => name);
  const blocks = [
    ...effects.flatMap(({ name, blocks }) => (blocks.length > 0 ? [heading(name), ...blocks] : [])),
    ...(untouched.length > 0 ? [line(`No figure changes for ${joinWords(untouched)}.`, 'aside')] : []),
  ];
  const doubts = nearMisses(format, latest(game.state), latest(outcome.game.state)).map((text) =>
    line(text, 'warning'),
  );
  return [
    ...(doubts.length > 0 ? [{ topic: HOUSE_RULE_TOPIC, title: 'Check the spelling', blocks: doubts }] : []),
    ...(blocks.length > 0 ? [{ topic: HOUSE_RULE_TOPIC, title: 'The effect on each player', blocks }] : []),
    ...outcome.told.map((told) => ({ ...told.notice, title: `${readersOf(told, names)}: ${told.notice.title}` })),
  ];
}

function effectOn(before: PackImpact | undefined, after: PackImpact): Block[] {
  const labels = new Set([before, after].flatMap((impact) => Object.keys(impact?.figures ?? {})));
  const rows = [...labels]
    .map((label) => [label, `${before?.figures[label] ?? 'nothing'}`, `${after.figures[label] ?? 'nothing'}`])
    .filter(([, was, is]) => was !== is);
  const troubles = [...new Set(after.troubles)].filter((trouble) => !before?.troubles.includes(trouble));
  return [
    ...(rows.length > 0 ? [grid(['Figure', 'Before', 'After'], rows)] : []),
    ...troubles.map((trouble) => line(trouble, 'warning')),
  ];
}

function readersOf({ audience }: Told, names: Map<string, string>): string {
  if (audience === 'public') return 'To everyone';
  return `To ${joinWords(audience.map((seat) => names.get(seat) ?? seat)) || 'you alone'}`;
}

/** A misspelt name adds an entry where a change was meant. It may be wanted, so it draws a warning and no refusal. */
export function nearMisses(format: PackFormat, before: object, after: object): string[] {
  return tableNames(format).flatMap((table) => {
    const old = entriesOf((before as Fields)[table]);
    const names = [...entriesOf((after as Fields)[table]).keys()];
    const kept = Lexicon.of(
      table,
      names.filter((name) => old.has(name)),
    );
    return names.flatMap((name) => {
      const near = old.has(name) ? [] : kept.suggest(name);
      return near.length > 0 ? [`"${name}" is a new ${nounFor(table)}. Did you mean ${joinWords(near, 'or')}?`] : [];
    });
  });
}
