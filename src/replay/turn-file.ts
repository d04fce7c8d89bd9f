import { z } from 'zod';
import { ASPECTS } from '../../agent/dialog/decision.js';
import { checked, optional, parseTurn, schemasFor, wordOf } from '../../agent/dialog/parse-turn.js';
import type { World } from '../../agent/dialog/turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { readJsonLines } from './json-lines.js';
import type { RecordedTurn, Recording } from './recording.js';

function extrasOf(world: World) {
  const move = z.object({
    decision: wordOf(['build', 'ask', 'reply']).default('build'),
    actions: optional(schemasFor(world).actions),
    question: optional(z.string()),
    aspect: optional(wordOf(ASPECTS)),
    answer: optional(z.string()),
    reply: optional(z.string()),
  });
  return z.object({
    game: optional(z.coerce.string()),
    kind: optional(z.coerce.string()),
    gold: optional(move),
    mason: optional(move),
    dialog: z.array(z.object({ view: z.unknown().optional() })),
  });
}

/** Reads our turn format. Turns form games by their `game` key, else by the part of their id before a slash. */
export function turnRecordings(text: string, name: string): Recording[] {
  const games = new Map<string, RecordedTurn[]>();
  // A schema is costly to make, and a file seldom has more than one world.
  const schemas = new Map<string, ReturnType<typeof extrasOf>>();
  for (const entry of readJsonLines(text)) {
    try {
      if ('error' in entry) throw new InputError(entry.error);
      for (const value of Array.isArray(entry.value) ? entry.value : [entry.value]) {
        const turn = parseTurn(value);
        const world = `${turn.version} ${turn.zone} ${turn.ground}`;
        if (!schemas.has(world)) schemas.set(world, extrasOf(turn));
        const { game, dialog, ...rest } = checked(schemas.get(world)!, value);
        for (const [index, { view }] of dialog.entries())
          if (view === 'top') Object.assign(turn.dialog[index]!, { view });
        const key = game ?? /^(.+)\//.exec(String(turn.id))?.[1] ?? name;
        if (!games.has(key)) games.set(key, []);
        games.get(key)!.push({ ...turn, ...rest });
      }
    } catch (error) {
      throw new InputError(`${name}, line ${entry.line}: ${messageOf(error)}`, { cause: error });
    }
  }
  return [...games].map(([game, turns]) => ({ name: game, turns }));
}
