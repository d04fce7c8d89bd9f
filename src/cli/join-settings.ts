// The settings of `join`. A flag wins over an environment variable, and that over the config file.
import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { z } from 'zod';
import { wordOf } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { readJson } from '../../agent/input/text-file.js';
import type { Cell } from '../../agent/world/cell.js';
import { Zone } from '../../agent/world/zone.js';
import { MAX_ZONES } from '../game/classroom.js';
import { homePath } from '../home.js';
import { MATERIALS } from '../minecraft/building/blocks.js';
import { PLACE_MODES } from '../minecraft/building/body.js';

const CONFIG_VERSION = 1;
const WORLD_EDGE = 30_000_000;

const fix = (text: string) => ({ error: text });
const text = (expected: string, form = /./) => z.string(fix(expected)).trim().regex(form, fix(expected));
/** A list, or one text that `separator` divides. */
const parts = (separator: RegExp) => (value: unknown) =>
  [value].flat().flatMap((part) => (typeof part === 'string' ? part.split(separator).filter(Boolean) : [part]));
const whole = (expected: string, low: number, high: number) =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
    z.int(fix(expected)).min(low, fix(expected)).max(high, fix(expected)),
  );

const ZONE = 'give x,y,z in whole numbers: where your feet are when you stand at its centre';
const coordinate = whole(ZONE, -WORLD_EDGE, WORLD_EDGE);
const SIZE = 'give width, height and depth, as in 33x32x33';
const length = whole(SIZE, 1, WORLD_EDGE);
const PATTERN = 'give a regular expression with the groups (?<name>…) and (?<text>…)';

function toPattern(source: string, context: z.RefinementCtx): RegExp {
  try {
    // Anchored, or a player could type a whole line of another's inside their own.
    if (source.includes('(?<name>') && source.includes('(?<text>')) return new RegExp(`^(?:${source})$`);
    context.addIssue(PATTERN);
  } catch (error) {
    context.addIssue(`${PATTERN} (${messageOf(error).split(': ').at(-1)})`);
  }
  return z.NEVER;
}

function toSize(size: Cell, context: z.RefinementCtx): Cell {
  try {
    return new Zone(size).size;
  } catch (error) {
    context.addIssue(messageOf(error));
    return z.NEVER;
  }
}

const Settings = z.object({
  host: text(
    'give a host name or address, and the port with --port',
    /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i,
  ).default('localhost'),
  port: whole('give a whole number from 1 to 65535', 1, 65_535).default(25_565),
  zone: z
    .preprocess(parts(/[\s,]+/), z.tuple([coordinate, whole(ZONE, -2048, 2048), coordinate], fix(ZONE)))
    .optional(),
  size: z.preprocess(parts(/[\sx×*,]+/i), z.tuple([length, length, length], fix(SIZE)).transform(toSize)).optional(),
  zones: whole(`give a whole number from 1 to ${MAX_ZONES}`, 1, MAX_ZONES).default(1),
  architect: z.preprocess(parts(/[\s,]+/), z.array(text('give player names', /^[\w.*-]{1,32}$/))).default([]),
  anyone: z.union([z.boolean(), z.stringbool()], fix('give true or false')).default(false),
  username: text('give a player name, or the address of a Microsoft account', /^(\w{1,16}|\S+@\S+)$/).default('Mason'),
  auth: wordOf(['offline', 'microsoft']).default('offline'),
  version: text('give a Minecraft version such as "1.21.4"').optional(),
  material: wordOf(MATERIALS).default('wool'),
  place: wordOf(PLACE_MODES).default('hand'),
  chatPattern: text(PATTERN).transform(toPattern).optional(),
  // Without the slash, the password would be said to everyone.
  loginLine: text('give one command, such as "/login PASSWORD"', /^\/[^\p{Cc}§]{1,255}$/u).optional(),
});

export type JoinSettings = z.output<typeof Settings>;
type Key = keyof JoinSettings;

/** `loginLine` has no flag, as other users of a machine can read a command line. */
const FLAGS: Record<Exclude<Key, 'loginLine'>, [flag: string, help: string]> = {
  host: ['--host <host>', "the server's address (default: localhost)"],
  port: ['--port <port>', "the server's port (default: 25565)"],
  zone: ['--zone <x,y,z>', "where your feet are when you stand at the zone's centre (default: where Mason is called)"],
  size: ['--size <WxHxD>', "the zone's size (default: 33x32x33; with --zone, the classic 11x9x11 in six colours)"],
  zones: ['--zones <count>', 'serve this many zones, a bot in each (default: 1)'],
  architect: ['--architect <name...>', 'the players whom Mason obeys'],
  anyone: ['--anyone', 'obey every player'],
  username: ['--username <name>', "the bot's name, or its Microsoft account (default: Mason)"],
  auth: ['--auth <kind>', 'offline or microsoft (default: offline)'],
  version: ['--version <version>', "the server's Minecraft version (default: ask the server)"],
  material: ['--material <name>', `${MATERIALS.join(', ')} (default: wool)`],
  place: ['--place <how>', 'hand, commands as an operator, or auto for commands in long builds (default: hand)'],
  chatPattern: ['--chat-pattern <regex>', "the server's chat format, with the groups name, text and perhaps whisper"],
};
const KEYS = Object.keys(Settings.shape) as Key[];
const wordsOf = (key: Key, separator: string) => key.replace(/[A-Z]/g, `${separator}$&`);
const variableOf = (key: Key) => `ASKMASON_${wordsOf(key, '_').toUpperCase()}`;

export function addJoinOptions(command: Command): Command {
  for (const flag of Object.values(FLAGS)) command.option(...flag);
  return command
    .addOption(new Option('--config <file>', 'a JSON file of these settings').env('ASKMASON_CONFIG'))
    .addHelpText(
      'after',
      '\nEach setting from --host to --chat-pattern is also read from a variable such as ASKMASON_HOST.\n' +
        'For a login plugin, give a command such as "/login PASSWORD" as ASKMASON_LOGIN_LINE, or as "loginLine" in the config file.',
    );
}

function readConfigJson(file: string): unknown {
  try {
    return readJson(file);
  } catch (error) {
    // The parser quotes the text around a mistake, which may be the password.
    throw new InputError(messageOf(error).replace(/, (\.\.\.)?".*"(\.\.\.)? is not valid JSON/s, ''));
  }
}

function readConfig(file: string): Record<string, unknown> {
  const config = z.record(z.string(), z.unknown()).safeParse(readConfigJson(file));
  if (!config.success) throw new InputError(`${file} is not a JSON object; write {"host": "…", …}`);
  const { configVersion, ...settings } = config.data;
  if (Number(configVersion ?? CONFIG_VERSION) !== CONFIG_VERSION)
    throw new InputError(
      `${file} has configVersion ${JSON.stringify(configVersion)}, not ${CONFIG_VERSION}; use a newer askmason`,
    );
  const unknown = Object.keys(settings).find((key) => !KEYS.includes(key as Key));
  if (unknown) throw new InputError(`${file} has the unknown setting "${unknown}"; use ${KEYS.join(', ')}`);
  return settings;
}

export function joinSettings(flags: Partial<Record<Key | 'config', unknown>>, environment = process.env): JoinSettings {
  const file = (flags.config as string | undefined) ?? homePath('config.json');
  const config = flags.config || existsSync(file) ? readConfig(file) : {};
  const sourcesOf = (key: Key) => [
    { name: `--${wordsOf(key, '-').toLowerCase()}`, value: flags[key] },
    { name: variableOf(key), value: environment[variableOf(key)] || undefined },
    { name: `"${key}" in ${file}`, value: config[key] ?? undefined },
  ];
  const rankOf = (key: Key) => sourcesOf(key).findIndex(({ value }) => value !== undefined);
  const givenFor = (key: Key) => sourcesOf(key)[rankOf(key)];

  const result = Settings.safeParse(Object.fromEntries(KEYS.map((key) => [key, givenFor(key)?.value])));
  if (!result.success) {
    const { path, message } = result.error.issues[0]!;
    const { name, value } = givenFor(path[0] as Key)!;
    const shown = path[0] === 'loginLine' ? 'not valid' : JSON.stringify(value).slice(0, 80);
    throw new InputError(`${name} is ${shown}; ${message}`);
  }
  const settings = result.data;
  // Naming architects on the command line must not leave the door open because a file says "anyone".
  if (settings.architect.length > 0 && rankOf('architect') < rankOf('anyone')) settings.anyone = false;
  if (settings.architect.length === 0 && !settings.anyone)
    throw new InputError(
      'Nobody may give orders; name a player with --architect NAME, or allow everyone with --anyone',
    );
  if (settings.username.includes('@') && settings.auth === 'offline')
    throw new InputError(`${settings.username} is no player name; add --auth microsoft to sign in with it`);
  return settings;
}
