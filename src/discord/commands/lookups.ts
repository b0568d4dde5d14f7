import type { Aid, Lookup } from '../../engine/chat.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { type Option, type SlashCommand, saying } from '../action.ts';
import type { Visit } from '../asker.ts';

/** A command for each lookup and aid that any game offers. Lookups of one name share a command, and their fields. */
export function gameCommands(rulesets: readonly Ruleset[]): SlashCommand[] {
  const lookups = rulesets.flatMap(({ chat }) => chat?.lookups ?? []);
  const shared = firstOfEachName(lookups).map(({ name, summary }) => {
    const fields = firstOfEachName(lookups.filter((each) => each.name === name).flatMap((each) => each.fields));
    return lookupCommand({ name, summary, fields });
  });
  return [...shared, ...rulesets.flatMap(({ chat }) => chat?.aids?.map(aidCommand) ?? [])];
}

function firstOfEachName<Named extends { name: string }>(all: Named[]): Named[] {
  return all.filter((each) => all.find(({ name }) => name === each.name) === each);
}

function lookupCommand({ name, summary, fields }: Pick<Lookup<unknown>, 'name' | 'summary' | 'fields'>): SlashCommand {
  const lookupIn = ({ chat, ruleset }: Visit): Lookup<unknown> =>
    chat.lookups.find((each) => each.name === name) ?? refuse(`${ruleset.title} has no /${name}.`);
  const suggest: Option['suggest'] = async (asker, typed) => {
    const visit = await asker.visit('reader');
    return lookupIn(visit).suggest?.(visit.scene.view, visit.scene.viewer, typed) ?? [];
  };
  return {
    name,
    summary,
    options: fields.map((field) => ({ ...field, suggest })),
    answers: 'private',
    async run(asker, { typed }) {
      const visit = await asker.visit('reader');
      return { notices: lookupIn(visit).answer(visit.scene.view, visit.scene.viewer, typed) };
    },
  };
}

function aidCommand({ name, summary, fields, answer }: Aid): SlashCommand {
  return {
    name,
    summary,
    options: fields,
    standsAlone: true,
    answers: 'private',
    run: async (_, { typed }) => saying(answer(typed)),
  };
}
