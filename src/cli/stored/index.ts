import type { Command } from '../arguments.ts';
import { addChronicleCommand } from './chronicle.ts';
import { addDeadlineCommand } from './deadline.ts';
import { addDieCommand } from './die.ts';
import { addDiscordCommand } from './discord.ts';
import { addLogCommand, addRollbackCommand, addUndoCommand } from './history.ts';
import { addHostLinkCommand, addLinkCommand } from './link.ts';
import { addMapCommand } from './map.ts';
import { addNewCommand } from './new.ts';
import { addCheckCommand, addOrdersCommand } from './orders.ts';
import { addPackCommand } from './pack.ts';
import { addRefereeCommand } from './referee.ts';
import { addReportCommand } from './report.ts';
import { addRulebookCommand } from './rulebook.ts';
import { addListCommand, addStatusCommand } from './status.ts';
import {
  addBackupCommand,
  addDeleteCommand,
  addExportCommand,
  addImportCommand,
  addRestoreCommand,
} from './transfer.ts';
import { addPreviewCommand, addResolveCommand } from './turn.ts';

/** In the order in which a referee meets them. */
const GROUPS = {
  'Campaigns:': [
    addNewCommand,
    addListCommand,
    addStatusCommand,
    addRefereeCommand,
    addRulebookCommand,
    addPackCommand,
    addLinkCommand,
    addHostLinkCommand,
  ],
  'A turn:': [
    addCheckCommand,
    addOrdersCommand,
    addPreviewCommand,
    addDieCommand,
    addResolveCommand,
    addReportCommand,
    addMapCommand,
  ],
  'Running unattended:': [addDeadlineCommand, addDiscordCommand],
  'History and backups:': [
    addLogCommand,
    addUndoCommand,
    addRollbackCommand,
    addChronicleCommand,
    addExportCommand,
    addImportCommand,
    addBackupCommand,
    addRestoreCommand,
    addDeleteCommand,
  ],
};

export function addStoredCommands(program: Command): void {
  for (const [heading, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const addCommand of commands) addCommand(program);
  }
}
