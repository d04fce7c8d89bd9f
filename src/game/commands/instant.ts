// The chat commands that are answered on the spot, also during a build.
import type { Body } from '../../minecraft/building/body.js';
import type { GameParts } from '../context.js';
import type { Request } from '../hearing/request.js';
import { counted, explainDecision, positionText } from '../reports.js';

const HELP =
  'Tell me what to build, such as "put three red blocks on the blue one". I ask when I am unsure. ' +
  'Commands: stop, undo, redo, clear, status, why, trust NAME, zone here, save NAME, load NAME.';

/** Undefined for a request that must wait its turn. */
export function answerAtOnce(parts: GameParts, body: Body, { architect, command }: Request): string | undefined {
  const decision = parts.display.decisions.get(architect) ?? parts.display.decision;
  if (command?.verb === 'help') return HELP;
  if (command?.verb === 'status') return status(parts, body);
  if (command?.verb === 'why') return decision ? explainDecision(decision) : 'I have not decided anything yet.';
  if (command?.verb === 'trust') return trust(parts, body, command.name);
  return command?.verb === 'zone here' ? undefined : body.need();
}

function status({ display, requests, journal }: GameParts, body: Body): string {
  const blocks = body.scan();
  const holds = blocks ? `holds ${counted(blocks.length, 'block')}` : 'is out of my sight';
  const waiting = requests.all.length > 0 ? `, with ${counted(requests.all.length, 'line')} waiting` : '';
  const undoable = counted(journal.history.undoable.length, 'turn');
  const status = `I am ${display.activity}${waiting}. The zone at ${positionText(body.site.origin)} ${holds}. I can undo ${undoable}.`;
  return [status, body.need()].filter(Boolean).join(' ');
}

function trust({ architects }: GameParts, { bot }: Body, name: string | undefined): string {
  const players = Object.keys(bot.players).filter((player) => player !== bot.username);
  const alike = players.filter((player) => player.toLowerCase() === name?.toLowerCase());
  const player = alike.length === 1 ? alike[0] : alike.find((player) => player === name);
  if (!player) return 'Say "trust NAME", with the name of a player who is online.';
  architects.trust(player);
  return `${player} is an architect too, until I am restarted.`;
}
