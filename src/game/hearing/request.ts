import type { Cell } from '../../../agent/world/cell.js';
import type { Action } from '../../../agent/world/grid.js';
import type { SpokenLine } from '../live-game.js';

/** The architect on the page. No player can have this name. */
export const PAGE = '(page)';

export interface Addressee {
  architect: string;
  whisper?: boolean;
}

const BARE_COMMANDS = ['help', 'stop', 'undo', 'redo', 'clear', 'status', 'why', 'zone here'] as const;
const NAMING_COMMANDS = ['trust', 'save', 'load'] as const;

export interface ChatCommand {
  verb: (typeof BARE_COMMANDS)[number] | (typeof NAMING_COMMANDS)[number];
  name?: string;
}

/** A line that Mason has taken as meant for it. */
export interface Request extends Addressee, SpokenLine {
  command?: ChatCommand;
  /** The plan that they picked on the page. */
  proposal?: Action[];
  /** The world position of their feet, if the bot could see them. */
  feet?: Cell;
}

/** A command is the whole line, so that "clear the top row" is left to the agent. */
export function commandOf(text: string): ChatCommand | undefined {
  const line = text
    .trim()
    .replace(/^please,? | please(?=[.!?]*$)/gi, '')
    .replace(/,?[\s.!?]*$/, '');
  const bare = BARE_COMMANDS.find((verb) => verb === line.toLowerCase());
  if (bare) return { verb: bare };
  const [first = '', name, more] = line.split(/\s+/);
  const verb = NAMING_COMMANDS.find((verb) => verb === first.toLowerCase());
  return verb && !more ? { verb, name } : undefined;
}
