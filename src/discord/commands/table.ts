import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionContextType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { list } from '../../engine/blocks.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Action, Feature, Option, SlashCommand } from '../action.ts';
import { DESK } from './desk.ts';
import { JOINING } from './joining.ts';
import { LETTERS } from './letters.ts';
import { gameCommands } from './lookups.ts';
import { FILE_AS_ORDERS, ORDERS } from './orders.ts';
import { PLAYING } from './playing.ts';
import { READING } from './reading.ts';
import { TURNS } from './turns.ts';

/** Everything that the bot answers, by name. Registration and /help are made from it. */
export interface CommandTable {
  commands: Map<string, SlashCommand>;
  /** In the Apps menu of a message. */
  menuItems: Map<string, Action>;
  controls: Map<string, Action>;
}

const CAMPAIGN: Option = {
  name: 'campaign',
  label: "Which campaign, if you are in several and not in one's channel",
  suggest: async (asker) => (await asker.campaigns()).map(({ name }) => name),
};

export function commandTable(rulesets: readonly Ruleset[]): CommandTable {
  const features: Feature[] = [
    JOINING,
    ORDERS,
    READING,
    LETTERS,
    { commands: gameCommands(rulesets) },
    PLAYING,
    DESK,
    TURNS,
  ];
  const commands = features
    .flatMap((feature) => feature.commands)
    .map((command) =>
      command.standsAlone ? command : { ...command, options: [...(command.options ?? []), CAMPAIGN] },
    );
  return {
    commands: new Map([...commands, helpFor(commands)].map((command) => [command.name, command])),
    menuItems: new Map([['File as orders', FILE_AS_ORDERS]]),
    controls: new Map(features.flatMap((feature) => Object.entries(feature.controls ?? {}))),
  };
}

function helpFor(commands: SlashCommand[]): SlashCommand {
  const blocks = [list(commands.map(({ name, summary }) => `/${name}: ${summary}`))];
  return {
    name: 'help',
    summary: 'List these commands',
    answers: 'private',
    run: async () => ({ title: 'Commands', notices: [{ topic: 'help', blocks }] }),
  };
}

/** They are global, because a server's own commands do not work in direct messages. */
export function definitionsOf({ commands, menuItems }: CommandTable): RESTPutAPIApplicationCommandsJSONBody {
  const contexts = [InteractionContextType.Guild, InteractionContextType.BotDM];
  return [
    ...[...commands.values()].map(({ name, summary, options = [] }) => ({
      type: ApplicationCommandType.ChatInput as const,
      name,
      description: summary,
      options: options.map(optionOf),
      contexts,
    })),
    ...[...menuItems.keys()].map((name) => ({ type: ApplicationCommandType.Message as const, name, contexts })),
  ];
}

function optionOf({ name, label, required = false, choices, suggest }: Option): APIApplicationCommandOption {
  const option = { type: ApplicationCommandOptionType.String as const, name, description: label, required };
  if (choices) return { ...option, choices: choices.map(({ value }) => ({ name: value, value })) };
  return suggest ? { ...option, autocomplete: true } : option;
}
