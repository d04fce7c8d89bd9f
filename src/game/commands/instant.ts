// The chat commands that are answered on the spot, also during a build.
import { REPLIES } from '../../../agent/asking/replies.js';
import { counted, listed } from '../../../agent/world/describe.js';
import type { Body } from '../../minecraft/building/body.js';
import type { GameParts } from '../context.js';
import { PAGE, type Request } from '../hearing/request.js';
import { explainDecision } from '../reports/decisions.js';
import { durationText, positionText } from '../reports/words.js';

const EXAMPLES = { classic: 'put three red blocks on the blue one', open: 'build a small oak cottage here' };
const COMMANDS = 'stop, continue, undo, redo, clear, status, why, come here, show the zone, save, load, trust NAME';
const TRAVELS = /\b(?:follow|come|tp|teleport)\b/i;

/** Undefined for a request that must wait its turn. */
export function answerAtOnce(parts: GameParts, body: Body, { architect, command, text }: Request): string | undefined {
  switch (command?.kind) {
    case 'help': {
      const example = EXAMPLES[body.site.isClassic ? 'classic' : 'open'];
      return `Tell me what to build, such as "${example}". I ask when I am unsure. Commands: ${COMMANDS}.`;
    }
    case 'status':
      return [status(parts, body), body.need()].filter(Boolean).join(' ');
    case 'why': {
      const decision = parts.display.decisions.get(architect) ?? parts.display.decision;
      return decision ? explainDecision(decision) : 'I have not decided anything yet.';
    }
    case 'trust':
      return trust(parts, body, command.name);
    case 'untrust':
      return untrust(parts, command.name);
    case 'query':
      return parts.saved.summary();
    case 'unable':
      return architect !== PAGE && TRAVELS.test(text)
        ? 'I cannot follow you around. Say "come here" wherever you want me to build.'
        : REPLIES.unable;
    case 'come':
    case 'zone here':
      return undefined;
    default:
      return body.need();
  }
}

function status({ display, requests, journal }: GameParts, body: Body): string {
  const { isPlaced, builds, zone, origin } = journal.history;
  const { activity, progress } = display;
  if (!isPlaced) return 'I have no zone yet. Say "come here", or tell me what to build.';
  const count = body.scanParts()?.built.length;
  const holds = count === undefined ? 'is out of my sight' : `holds ${counted(count, 'block')}`;
  const waiting = requests.all.length > 0 ? `, with ${counted(requests.all.length, 'line')} waiting` : '';
  const size = body.site.isClassic ? '' : `${zone.size.join(' by ')} `;
  return [
    `I am ${activity}${waiting}.`,
    progress &&
      `${progress.done} of ${progress.total} blocks are done, with ${durationText(progress.secondsLeft)} to go.`,
    `The ${size}zone at ${positionText(origin)} ${holds}.`,
    `I can undo ${counted(builds.undoable.length, 'turn')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Capitals count only where two names differ in nothing else. */
function nameAmong(names: string[], typed: string | undefined): string | undefined {
  const alike = names.filter((name) => name.toLowerCase() === typed?.toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find((name) => name === typed);
}

function trust({ architects }: GameParts, { bot }: Body, name: string | undefined): string {
  const online = Object.keys(bot.players).filter((player) => player !== bot.username);
  const player = nameAmong(online, name);
  if (architects.isEveryone) return 'I obey everyone here already.';
  if (!player) return 'Say "trust NAME", with the name of a player who is online.';
  if (architects.includes(player)) return `${player} is an architect already.`;
  architects.setTrusted(player, true);
  return `${player} is an architect too, until someone says "untrust ${player}".`;
}

function untrust({ architects, requests, journal }: GameParts, name: string | undefined): string {
  const { named, trusted } = architects;
  const player = nameAmong([...new Set([...named, ...trusted])], name);
  if (architects.isEveryone) return 'I was started to obey everyone here, so I cannot leave anyone out.';
  if (!player && trusted.length === 0) return 'I have not been told to trust anyone.';
  if (!player) return `Say "untrust NAME". I have been told to trust ${listed(trusted.slice(0, 12))}.`;
  if (named.includes(player)) return `${player} was named when I was started, so only a restart can change that.`;
  architects.setTrusted(player, false);
  requests.remove(requests.all.filter(({ architect }) => architect === player));
  if (journal.history.questions.has(player)) journal.write({ type: 'forget', architect: player });
  return `${player} is no longer an architect.`;
}
