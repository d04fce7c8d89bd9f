// The IGLU data paper's prompted baseline, for any service that speaks OpenAI's chat completions.
import { z } from 'zod';
import type { Turn } from '../../../agent/dialog/turn.js';
import { InputError, messageOf } from '../../../agent/input/errors.js';
import { plainText } from '../../minecraft/chat/plain-text.js';
import { warn } from '../../terminal.js';

const TIMEOUT_MS = 120_000;
const RULES = `You are the builder in a game of coloured blocks. The zone runs from -5 (west) to 5 (east) in x, from 0 (the ground) to 8 in y, and from -5 (north) to 5 (south) in z. You get the blocks that are there, and the architect's words.
If you can carry the words out, answer with the one word CLEAR. If you cannot without asking, answer UNCLEAR, then one question.`;

const FIXES: Record<number, string> = {
  401: 'set ASKMASON_LLM_KEY',
  403: 'check ASKMASON_LLM_KEY',
  429: 'wait, and run it again to resume',
};

const COMPLETION = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })).min(1),
});

export interface Service {
  /** The base address, which `/chat/completions` follows. */
  url: URL;
  model: string;
  key?: string;
}

const promptOf = ({ blocks, dialog }: Turn): string =>
  [
    `Blocks: ${blocks.map(([x, y, z, color]) => `${color} (${x}, ${y}, ${z})`).join('; ') || 'none'}`,
    ...dialog.flatMap(({ role, text }) => (text ? `${role}: ${text}` : [])),
  ].join('\n');

/** Undefined when the answer says neither. A model's reasoning, before its answer, is passed over. */
export function saysUnclear(answer: string): boolean | undefined {
  const word = /\b(un|not )?clear\b/i.exec(answer.split('</think>').at(-1)!);
  return word ? !!word[1] : answer.trimEnd().endsWith('?') || undefined;
}

function post({ url, model, key }: Service, turn: Turn, temperature?: number): Promise<Response> {
  const address = new URL(url);
  address.pathname = `${url.pathname.replace(/(?:\/chat\/completions)?\/*$/, '')}/chat/completions`;
  const messages = [
    { role: 'system', content: RULES },
    { role: 'user', content: promptOf(turn) },
  ];
  return fetch(address, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ model, messages, temperature }),
    // The key goes to the named address only.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new InputError(`cannot reach ${url.origin} (${messageOf(error.cause ?? error)}); check --url`);
  });
}

/** What the service said was wrong, as one line without the key. */
async function complaintOf(response: Response, key?: string): Promise<string> {
  const body = await response.text().catch(() => '');
  const message = /"message"\s*:\s*"((?:[^"\\]|\\.)*)"/.exec(body)?.[1]?.replaceAll('\\"', '"') ?? body;
  return plainText(key ? message.replaceAll(key, '***') : message).slice(0, 300);
}

/** The models that take only their own temperature. */
const refusesTemperature = new Set<string>();

/** Asks at temperature 0, so that a run can be repeated, unless the model refuses that. */
export async function answerOf(service: Service, turn: Turn): Promise<string> {
  const { url, model, key } = service;
  const temperature = refusesTemperature.has(model) ? undefined : 0;
  const response = await post(service, turn, temperature);
  if (!response.ok) {
    const complaint = await complaintOf(response, key);
    if (temperature === 0 && [400, 422].includes(response.status) && /temperature/i.test(complaint)) {
      warn(`${model} refuses temperature 0, so its answers can differ from run to run`);
      refusesTemperature.add(model);
      return answerOf(service, turn);
    }
    const fix = FIXES[response.status] ?? 'check --url and --model';
    throw new InputError(`${url.origin} answered ${response.status}${complaint && ` ("${complaint}")`}; ${fix}`);
  }
  const parsed = COMPLETION.safeParse(await response.json().catch(() => undefined));
  if (!parsed.success)
    throw new InputError(`${url.origin} sent no chat completion; check --url, which often ends in /v1`);
  return parsed.data.choices[0]!.message.content ?? '';
}
