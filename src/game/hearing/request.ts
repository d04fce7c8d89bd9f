import type { Act } from '../../../agent/dialog/acts/act-of.js';
import type { Cell, Facing } from '../../../agent/world/cell.js';
import type { Action } from '../../../agent/world/grid.js';

export { PAGE } from '../../journal/history.js';

export interface Addressee {
  architect: string;
  whisper?: boolean;
}

/** A line that Mason has taken as meant for it. Its places are world positions, since the zone may move while it waits. */
export interface Request extends Addressee {
  text: string;
  facing?: Facing;
  /** Where they stood, if the bot could see them. */
  feet?: Cell;
  /** The empty cell that they clicked or looked at. */
  pointed?: Cell;
  /** What the line does, if the game carries that out and not the agent. */
  command?: Act;
  /** The plan that they picked on the page, for an agent that does not remember its plans. */
  proposal?: Action[];
  /** It came from a control on the page, so no further line belongs to it. */
  isClick?: boolean;
  /** They have been asked whether the zone should move for this line. */
  isZoneSettled?: boolean;
}

const COMMANDS = new Set<Act['kind']>([
  ...(['stop', 'undo', 'redo', 'continue', 'clear', 'save', 'load', 'help', 'status', 'why'] as const),
  ...(['trust', 'untrust', 'come', 'zone here', 'show zone', 'unable'] as const),
]);

export const isCommand = (act: Act | undefined): act is Act =>
  act !== undefined && (COMMANDS.has(act.kind) || (act.kind === 'query' && act.about === 'saved'));
